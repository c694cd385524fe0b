"""The browser's rows, and its cursor. A file of 100,000 cases costs no more than a file of one."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from tui.session.library.collection import Folder, Library
from tui.session.library.documents import Document
from tui.session.library.drafts import Drafts

Node = Folder | Drafts | Document

REMARK = -1
"""In place of a case's index, this marks the row that says why a folder lists nothing."""


class Row(NamedTuple):
    depth: int
    node: Node
    case: int | None = None
    """The index of a case in its document. None for the node's own row."""


class Branch(NamedTuple):
    """A node's own row, and the rows of its cases below it."""

    depth: int
    node: Node
    cases: Sequence[int]


class Tree:
    """Only the branches are kept. A case's row is made when it is asked for by its position."""

    def __init__(self, library: Library, drafts: Drafts) -> None:
        self.library = library
        self._drafts = drafts
        self.cursor = 0
        self.rebuilds = 0
        """How often the rows have been listed. The screen tells by this that they may have changed."""
        self._branches: list[Branch] = []
        self._starts = [0]
        """The position of each branch's own row, and at the end the number of all rows."""
        self.rebuild()

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, position: int) -> Row:
        # The row belongs to the last branch that starts at or before its position.
        branch_index = bisect_right(self._starts, position) - 1
        branch = self._branches[branch_index]
        row_in_branch = position - self._starts[branch_index]
        if row_in_branch == 0:
            return Row(branch.depth, branch.node)
        return Row(branch.depth + 1, branch.node, branch.cases[row_in_branch - 1])

    @property
    def current(self) -> Row:
        return self[self.cursor]

    def unfolded_folders(self) -> list[Folder]:
        nodes = [branch.node for branch in self._branches]
        return [node for node in nodes if isinstance(node, Folder) and node.expanded]

    def rebuild(self) -> None:
        """Lists the rows again. The cursor stays on its row, or goes to its node if that row is gone."""
        old_row = self.current if self._branches else None
        self._branches = list(_branches(self.library.roots(self._drafts), depth=0))
        row_counts = [1 + len(branch.cases) for branch in self._branches]
        self._starts = list(accumulate(row_counts, initial=0))
        self.rebuilds += 1
        self.cursor = min(self.cursor, len(self) - 1)
        if old_row:
            self._point_at(old_row.node, old_row.case)

    def move(self, rows: int) -> None:
        self.cursor = max(0, min(self.cursor + rows, len(self) - 1))

    def reveal(self, node: Node, case_index: int | None = None) -> None:
        """Unfolds a node, and puts the cursor on it or on one of its cases."""
        if not node.expanded:
            node.expanded = True
            self.rebuild()
        self._point_at(node, case_index)

    def _point_at(self, node: Node, case_index: int | None) -> None:
        for branch_index, branch in enumerate(self._branches):
            if branch.node is not node:
                continue
            own_row = self._starts[branch_index]
            if case_index is not None and case_index in branch.cases:
                first_case_row = own_row + 1
                self.cursor = first_case_row + branch.cases.index(case_index)
            else:
                self.cursor = own_row


def _branches(nodes: Iterable[Node], depth: int) -> Iterator[Branch]:
    for node in nodes:
        if not node.expanded:
            yield Branch(depth, node, ())
        elif isinstance(node, Document):
            yield Branch(depth, node, node.listed)
        elif not node.children:
            yield Branch(depth, node, [REMARK])
        else:
            yield Branch(depth, node, ())
            yield from _branches(node.children, depth + 1)
