// A student's program for Abbott's Revenge. Its first argument switches one fault on, and its second is the
// order in which it tries the turns (by default, the file's). It shares no code with the models.
#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

struct Walker { int row, column, way, parent; };
string WAYS = "NESW";
int DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, 1, 0, -1};

int main(int count, char **arguments) {
    const string fault = count > 1 ? arguments[1] : "", order = count > 2 ? arguments[2] : "";
    if (fault == "heading-order") swap(WAYS[1], WAYS[2]), swap(DOWN[1], DOWN[2]), swap(RIGHT[1], RIGHT[2]);
    string name, word;
    while (cin >> name && (fault == "end-prefix" ? name.substr(0, 3) : name) != "END") {
        int row, column, goal_row, goal_column;
        cin >> row >> column >> word >> goal_row >> goal_column;
        vector<Walker> walkers{{row, column, (int)WAYS.find(word), -1}};
        map<tuple<int, int, int>, string> signs;
        while (cin >> row && row && cin >> column)
            while (cin >> word && word != "*") signs[make_tuple(row, column, WAYS.find(word[0]))] = word.substr(1);

        set<tuple<int, int, int>> seen;
        auto is_new = [&](Walker at) { return seen.emplace(at.row, at.column, fault.find("by-intersection") == 0 ? 0 : at.way).second; };
        if (fault == "entrance-seen") is_new(walkers[0]);
        int end = -1;
        for (int i = 0; i < (int)walkers.size(); i++) {
            const Walker at = walkers[i];
            if (at.row == goal_row && at.column == goal_column && (i || fault == "ends-at-once")) {
                if (fault != "first-step" || i > 1) end = i;
                if (fault != "last-goal" && end >= 0) break;
                if (end >= 0) continue;
            }
            const string sign = i || fault == "not-forced" ? signs[make_tuple(at.row, at.column, at.way)] : "F";
            for (char turn : order.empty() ? sign : order) {
                if (sign.find(turn) == string::npos || (fault == "two-turns" && sign.find(turn) == 2)) continue;
                const int way = (at.way + (turn == 'F' ? 0 : (turn == 'R') == (fault == "mirrored") ? 3 : 1)) % 4;
                const Walker next{at.row + DOWN[way], at.column + RIGHT[way], way, i};
                if (fault == "last-row" && next.row == 9) continue;
                if ((!i && fault == "by-intersection-after-first") || is_new(next)) walkers.push_back(next);
            }
            if (fault == "aborts" && i > 3) abort();
            if (fault == "circles" && i + 1 == (int)walkers.size()) i = -1;
        }
        vector<Walker> route;
        for (; end >= 0; end = walkers[end].parent) {
            const Walker at = walkers[end];
            route.insert(route.begin(), at);
            if (fault == "stops-at-entrance" && route.size() > 1 && at.row == walkers[0].row && at.column == walkers[0].column) break;
        }
        if (fault == "reversed") reverse(route.begin(), route.end());
        if (fault == "no-entrance" && route.size()) route.erase(route.begin());
        cout << name << (route.empty() ? "\n  No Solution Possible" : "");
        for (size_t i = 0; i < route.size(); i++)
            cout << (i % 10 ? " (" : "\n  (") << route[i].row << ',' << route[i].column << ')';
        cout << (fault == "break-after-ten" && route.size() && route.size() % 10 == 0 ? "\n\n" : "\n");
    }
}
