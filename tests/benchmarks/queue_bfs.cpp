// The yardstick: a plain queue BFS for each puzzle, for strict judge input.
// The first argument, `monocycle` or `abbott`, says which.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

static int shortest_time(const std::vector<char> &squares, int width) {
    static std::vector<int> seconds, queue;
    const int offset[4] = {-width, 1, width, -1};
    const int start = std::find(squares.begin(), squares.end(), 'S') - squares.begin();
    const unsigned target = std::find(squares.begin(), squares.end(), 'T') - squares.begin();
    // A state is (square * 5 + colour) * 4 + heading.
    seconds.assign(squares.size() * 20, -1);
    if (queue.size() < seconds.size()) queue.resize(seconds.size());
    int head = 0, tail = 0;
    seconds[queue[tail++] = start * 20] = 0;
    while (head < tail) {
        const unsigned state = queue[head++], heading = state & 3, colour = state / 4 % 5, square = state / 20;
        const int now = seconds[state];
        if (square == target && colour == 0) return now;
        auto visit = [&](int next) {
            if (seconds[next] < 0) seconds[queue[tail++] = next] = now + 1;
        };
        const int ahead = square + offset[heading];
        if (squares[ahead] != '#') visit((ahead * 5 + (colour == 4 ? 0 : colour + 1)) * 4 + heading);
        visit((state & ~3u) | ((heading + 3) & 3));
        visit((state & ~3u) | ((heading + 1) & 3));
    }
    return -1;
}

static void answer_boards() {
    std::vector<char> squares;
    int rows, columns, number = 0;
    while (scanf("%d %d", &rows, &columns) == 2 && rows > 0) {
        const int width = columns + 1;
        squares.assign((rows + 2) * width, '#');
        for (int row = 1; row <= rows; row++) {
            if (scanf("%s", &squares[row * width]) != 1) return;
            squares[row * width + columns] = '#';
        }
        if (number++) putchar('\n');
        const int best = shortest_time(squares, width);
        if (best < 0) printf("Case #%d\ndestination not reachable\n", number);
        else printf("Case #%d\nminimum time = %d sec\n", number, best);
    }
}

static int heading_of(char letter) { return letter == 'N' ? 0 : letter == 'E' ? 1 : letter == 'S' ? 2 : 3; }

static void answer_mazes() {
    // A place is row * 10 + column, and a state is place * 4 + heading.
    const int offset[4] = {-10, 1, 10, -1}, turns[3] = {0, 3, 1};
    char name[32], word[32];
    int row, column, goal_row, goal_column;
    while (scanf("%31s%d%d%31s%d%d", name, &row, &column, word, &goal_row, &goal_column) == 6) {
        const int entrance = row * 10 + column, goal = goal_row * 10 + goal_column, first = heading_of(word[0]);
        bool allowed[400][4] = {}, seen[400] = {};
        while (scanf("%d", &row) == 1 && row > 0 && scanf("%d", &column) == 1) {
            while (scanf("%31s", word) == 1 && word[0] != '*') {
                bool *sign = allowed[(row * 10 + column) * 4 + heading_of(word[0])];
                for (const char *turn = word + 1; *turn; turn++) sign[*turn == 'F' ? 0 : *turn == 'L' ? 3 : 1] = true;
            }
        }
        int queue[400], parent[400], head = 0, tail = 1;
        seen[queue[0] = (entrance + offset[first]) * 4 + first] = true;
        parent[0] = -1;
        for (; head < tail && queue[head] / 4 != goal; head++) {
            for (int turn : turns) {
                const int heading = (queue[head] + turn) & 3, next = (queue[head] / 4 + offset[heading]) * 4 + heading;
                if (!allowed[queue[head]][turn] || seen[next]) continue;
                seen[queue[tail] = next] = true;
                parent[tail++] = head;
            }
        }
        fputs(name, stdout);
        if (head == tail) {
            puts("\n  No Solution Possible");
            continue;
        }
        int places[401], count = 0;
        for (int at = head; at >= 0; at = parent[at]) places[count++] = queue[at] / 4;
        places[count++] = entrance;
        for (int written = 0; written < count; written++) {
            const int place = places[count - 1 - written];
            printf("%s(%d,%d)", written % 10 ? " " : "\n  ", place / 10, place % 10);
        }
        putchar('\n');
    }
}

int main(int count, char **arguments) {
    if (count > 1 && strcmp(arguments[1], "abbott") == 0) answer_mazes();
    else answer_boards();
}
