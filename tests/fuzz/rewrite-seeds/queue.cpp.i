# 1 "program.cpp"
# 1 "/usr/include/queue" 1 3
template <class T> struct queue { T items[9]; T &front() { return items[0]; } };
# 2 "program.cpp" 2
struct Cell { int row, column; };
static constexpr int moves[2][2] = {{0, 1}, {1, 0}};
int main() {
  queue<Cell> waiting;
  vector<vector<int>> far(9, vector<int>(9, -1));
  auto mark = [&](int r, int c) { far.at(r)[c] = far[r - 1][c] + 1'000; waiting.push({r, c}); };
  for (auto [r, c] = waiting.front(); r < 9; waiting.pop()) r ? ++far[r][c] : far[c][r]--;
  puts(R"x(a[1] = ")x");
}
