from tests.benchmarks.workloads import corner_to_corner, snake
from tests.helpers import board
from tests.tui.user import explorer
from tui.session.library import BUNDLE

BOARD, MAZE = BUNDLE / "monocycle" / "four-answers.in", BUNDLE / "abbott" / "three-answers.in"


async def test_the_wave_plays_to_the_result_and_leaves_the_ride_alone():
    async with explorer(BOARD, "--moves", "FF") as user:
        await user.press("v plus plus")
        await user.sees("SEARCH", "14 sec: the shortest route")
        await user.press("home right right left")
        await user.sees("depth 1 · reached 4 · frontier 3")
        await user.press("a escape")
        await user.sees("DRIVING", "2 sec = 2 rolls", "Covered")


async def test_one_state_at_a_time():
    async with explorer(BOARD) as user:
        await user.press("v home . . . ,")
        await user.sees("Left the queue: (2,1) north black at 1", "F → (1,1) north red: new")
        await user.press(".")
        await user.sees("F → blocked", "R → (3,1) north green: already seen at 0")
        await user.press("left")
        await user.sees("depth 1 · reached 4")


async def test_a_square_shows_its_states_and_enter_the_route_to_one():
    async with explorer(BOARD) as user:
        await user.press("v end tab up up tab down right right enter")
        await user.sees("Inside (1,1)", "Route to (1,1) east red at 3", "FFR")
        await user.press("tab home tab tab enter")
        await user.sees("has not been reached")


async def test_a_square_can_be_clicked():
    async with explorer(BOARD) as user:
        await user.press("v home")
        await user.sees("Inside (3,1)")
        y, line = next((y, line) for y, line in enumerate(user.screen.split("\n")) if " T " in line)
        await user.pilot.click(offset=(line.index(" T "), y))
        await user.sees("Inside (1,3)")


async def test_models_show_their_breach_and_their_discard_beside_the_true_answer():
    async with explorer(MAZE) as user:
        await user.press("v end m")
        await user.sees("signs ignored", "4 steps; the true answer is 6 steps", "Illegal at", "!1")
        await user.press("m d")
        await user.sees("Thrown away: (2,3) east at 5", "Mistaken for: (2,3) south at 5", "(3,1) (2,1) (1,1)")


async def test_the_next_case_may_be_walled_off_or_too_large(saved):
    async with explorer(saved(board("S.#T"), corner_to_corner(snake(51)))) as user:
        await user.press("v end")
        await user.sees("the target is walled off", "frontier 0")
        await user.press("] m . d end")
        await user.sees("too large to trace", "SEARCH")
