#include "core/text/square.h"

namespace gridwright {

Status checkSquare(Rows rows, int side, const Message& boardName, const Source& source)
{
    const auto expected = static_cast<std::size_t>(side);
    for (const Row& row : rows) {
        if (row.size() != expected) {
            return source.error(row.text(), Message::tr("this row has %n cell(s), but a row of %1 has %2",
                                                        nullptr, static_cast<int>(row.size()))
                                                .arg(boardName)
                                                .arg(side));
        }
    }
    if (rows.size() == expected)
        return {};
    const Row& blamed = rows.size() > expected ? rows[expected] : rows.back();
    return source.error(blamed.text(),
                        Message::tr("found %n row(s), but %1 has %2", nullptr, static_cast<int>(rows.size()))
                            .arg(boardName)
                            .arg(side));
}

} // namespace gridwright
