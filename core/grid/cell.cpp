#include "core/grid/cell.h"

namespace gridwright {

std::string columnName(int x)
{
    std::string name;
    for (int rest = x + 1; rest > 0; rest = (rest - 1) / 26)
        name.insert(name.begin(), static_cast<char>('a' + (rest - 1) % 26));
    return name;
}

} // namespace gridwright
