// Calls a pupil's function with the board on the standard input, in whatever type the function takes.
#include <bits/stdc++.h>
using namespace std;

#define main pupil_main
#include "pupil_source.cpp"
#undef main
#undef int

namespace gridwright_caller {

/// Whether a lambda's return type is well formed for these types. GCC 8 and 9 have no `requires`.
template <class... Types, class Trial>
constexpr bool works(Trial)
{
    return std::is_invocable_v<Trial, Types&...>;
}

constexpr auto resizing = [](auto& table) -> decltype(table.resize(1)) {};
constexpr auto printing = [](auto& value) -> decltype(void(std::cout << value)) {};
constexpr auto iterating = [](auto& value) -> decltype(void(std::begin(value))) {};
constexpr auto calling = [](auto&... given) -> decltype(void(PUPIL_FUNCTION(given...))) {};

template <class Cell>
Cell cellFrom(char symbol)
{
    if constexpr (std::is_same_v<Cell, char>)
        return symbol;
    else if constexpr (std::is_arithmetic_v<Cell>)
        return symbol == '.' ? 0 : symbol - '0';
    else
        return Cell(1, symbol);
}

template <class Table>
void fill(Table& table, const std::vector<std::string>& rows)
{
    if constexpr (works<Table>(resizing))
        table.resize(rows.size());
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if constexpr (works<decltype(table[y])>(resizing))
            table[y].resize(rows[y].size());
        for (std::size_t x = 0; x < rows[y].size(); ++x)
            table[y][x] = cellFrom<std::remove_reference_t<decltype(table[y][x])>>(rows[y][x]);
    }
}

/// Turns into the type of the function's first parameter.
struct Board {
    std::vector<std::string> rows;

    template <class Table, class = std::enable_if_t<std::is_class_v<Table>>,
              class = decltype(std::declval<Table&>()[0][0])>
    operator Table&() const
    {
        static std::remove_const_t<Table> table;
        gridwright_caller::fill(table, rows);
        return table;
    }

    template <class Row>
    operator Row*() const
    {
        static std::remove_const_t<Row> table[1024];
        if constexpr (std::is_pointer_v<Row>) {
            for (std::size_t y = 0; y < rows.size(); ++y)
                table[y] = strdup(rows[y].c_str());
        } else {
            gridwright_caller::fill(table, rows);
        }
        return table;
    }
};

template <class Value>
void show(const Value& value)
{
    if constexpr (std::is_same_v<Value, bool>) {
        std::cout << (value ? "True" : "False");
    } else if constexpr (works<const Value>(printing)) {
        std::cout << value;
    } else {
        const char* separator = "";
        const auto showItem = [&separator](const auto& item) {
            std::cout << std::exchange(separator, ", ");
            gridwright_caller::show(item);
        };
        std::cout << '[';
        if constexpr (works<const Value>(iterating))
            std::for_each(std::begin(value), std::end(value), showItem);
        else
            std::apply([showItem](const auto&... items) { (showItem(items), ...); }, value);
        std::cout << ']';
    }
}

/// A function in C is also told the number of rows and the length of each.
template <class Given>
auto call(Given& board)
{
    const int height = board.rows.size();
    const int width = board.rows[0].size();
    static std::vector<int> widths(height, width);
    if constexpr (works<Given>(calling))
        return PUPIL_FUNCTION(board);
    else if constexpr (works<Given, const int>(calling))
        return PUPIL_FUNCTION(board, height);
    else if constexpr (works<Given, const int, const int>(calling))
        return PUPIL_FUNCTION(board, height, width);
    else
        return PUPIL_FUNCTION(board, height, widths.data());
}

} // namespace gridwright_caller

int main()
{
    gridwright_caller::Board board;
    for (std::string row; std::cin >> row;)
        board.rows.push_back(row);
    const auto answer = gridwright_caller::call(board);
    std::fflush(stdout);
    std::cout << '\x1E';
    gridwright_caller::show(answer);
    std::cout << std::endl;
}
