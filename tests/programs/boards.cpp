// A student's program for The Monocycle. Its first argument switches one fault on, and a second adds debug
// prints. It shares no code with the models.
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

// With room for a route in each rider, a queue that runs away fills the memory soon.
struct Rider { int row, column, way, colour, time; char route[2000]; };
int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};
bool seen[25][25][4][6];
char grid[25][26];

int main(int count, char **arguments) {
    const string fault = count > 1 ? arguments[1] : "";
    if (fault == "heading-order") swap(DOWN[1], DOWN[2]), swap(RIGHT[1], RIGHT[2]);
    int rows, columns;
    for (int number = 1; cin >> rows >> columns && rows; number++) {
        queue<Rider> waiting;
        if (fault != "not-reset") memset(seen, 0, sizeof seen);
        auto offer = [&](Rider rider) {
            bool &mark = seen[rider.row][rider.column][fault == "no-heading" ? 0 : rider.way][fault == "no-colour" ? 0 : rider.colour];
            if (!mark) mark = fault != "seen-too-late", waiting.push(rider);
        };
        for (int row = 0; row < rows; row++) {
            cin >> grid[row];
            if (char *start = strchr(grid[row], 'S')) offer({row, int(start - grid[row]), fault == "faces-east", 0, 0});
        }
        if (fault == "small-arrays" && columns > 20) abort();
        if (fault == "bounds-swapped") swap(rows, columns);
        if (fault == "last-row") rows--;
        if (fault == "extra-column") columns = min(columns + 1, 25);
        int best = -1;
        for (; !waiting.empty() && best < 0; waiting.pop()) {
            const Rider at = waiting.front();
            if (fault == "seen-too-late") seen[at.row][at.column][at.way][at.colour] = true;
            if (count > 2) cout << "pop " << at.row << ' ' << at.column << ' ' << at.way << " time=" << at.time << '\n';
            if (fault == "gives-up" && at.time > 600) break;
            if (grid[at.row][at.column] == 'T' && fault != "finds-nothing") {
                if (at.colour == 0 || fault == "any-colour") best = at.time;
                if (fault == "stops-at-target") continue;
            }
            const int next = (at.colour + 1) % (fault == "four-colours" ? 4 : fault == "six-colours" ? 6 : 5);
            for (int turn : {1, 3, 2, 0}) {
                const int way = (at.way + turn) % 4, row = at.row + DOWN[way], column = at.column + RIGHT[way];
                if (turn && fault != "free-turns" && fault != "merged-moves") {
                    if ((turn != 2 || fault == "quick-about-turn") && (turn != 3 || fault != "only-right"))
                        offer({at.row, at.column, way, fault == "turning-rolls" ? next : at.colour, at.time + 1});
                } else if (row >= 0 && row < rows && column >= 0 && column < columns && grid[row][column] != '#') {
                    offer({row, column, way, next, at.time + 1 + (fault == "merged-moves") * (turn == 3 ? 1 : turn)});
                }
            }
        }
        if (number > 1 && fault != "blank-after") cout << '\n';
        cout << "Case #" << number << '\n';
        if (best < 0) cout << "destination not reachable\n";
        else cout << "minimum time = " << best << " sec\n";
        if (fault == "blank-after") cout << '\n';
    }
}
