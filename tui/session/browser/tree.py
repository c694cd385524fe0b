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
"""The index of the row that stands in an empty folder."""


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
    def __init__(self, library: Library, drafts: Drafts) -> None:
        self.library = library
        self._drafts = drafts
        self.cursor = self.rebuilds = 0
        self._branches: list[Branch] = []
        self._starts = [0]
        self.rebuild()

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, position: int) -> Row:
        branch = bisect_right(self._starts, position) - 1
        (depth, node, cases), below = self._branches[branch], position - self._starts[branch]
        return Row(depth + 1, node, cases[below - 1]) if below else Row(depth, node)

    @property
    def current(self) -> Row:
        return self[self.cursor]

    def unfolded_folders(self) -> list[Folder]:
        return [node for _, node, _ in self._branches if isinstance(node, Folder) and node.expanded]

    def rebuild(self) -> None:
        """Lists the rows again. The cursor stays on its row, or goes to its node if that row is gone."""
        was = self.current if self._branches else None
        self._branches = list(_branches(self.library.roots(self._drafts), 0))
        self._starts = list(accumulate((1 + len(branch.cases) for branch in self._branches), initial=0))
        self.rebuilds += 1
        self.move(0)
        if was:
            self._point_at(was.node, was.case)

    def move(self, rows: int) -> None:
        self.cursor = max(0, min(self.cursor + rows, len(self) - 1))

    def reveal(self, node: Node, case: int | None = None) -> None:
        if not node.expanded:
            node.expanded = True
            self.rebuild()
        self._point_at(node, case)

    def _point_at(self, node: Node, case: int | None) -> None:
        for start, branch in zip(self._starts, self._branches, strict=False):
            if branch.node is node:
                is_listed = case is not None and case in branch.cases
                self.cursor = start + 1 + branch.cases.index(case) if is_listed else start


def _branches(nodes: Iterable[Node], depth: int) -> Iterator[Branch]:
    for node in nodes:
        if not node.expanded:
            yield Branch(depth, node, ())
        elif isinstance(node, Document):
            yield Branch(depth, node, node.listed)
        else:
            yield Branch(depth, node, () if node.children else [REMARK])
            yield from _branches(node.children, depth + 1)
