// A right answer to `labyrinth`, as a student would write it.
#include <bits/stdc++.h>
using namespace std;

const int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
const string letters = "RDLU";

int
main()
{
  int rows, columns;
  cin >> rows >> columns;
  vector<string> grid(rows);
  queue<pair<int, int>> waiting;
  for (int row = 0; row < rows; row++) {
    cin >> grid[row];
    if (grid[row].find('A') != string::npos)
      waiting.push({row, grid[row].find('A')});
  }
  for (; !waiting.empty(); waiting.pop()) {
    for (int k = 0; k < 4; k++) {
      int row = waiting.front().first + down[k], column = waiting.front().second + across[k];
      if (row < 0 || row >= rows || column < 0 || column >= columns)
        continue;
      char was = grid[row][column];
      if (was != '.' && was != 'B')
        continue;
      grid[row][column] = letters[k];
      waiting.push({row, column});
      if (was == '.')
        continue;
      string path;
      while (grid[row][column] != 'A') {
        path += grid[row][column];
        row -= down[letters.find(path.back())];
        column -= across[letters.find(path.back())];
      }
      reverse(path.begin(), path.end());
      cout << "YES\n" << path.size() << "\n" << path << "\n";
      return 0;
    }
  }
  cout << "NO\n";
}
