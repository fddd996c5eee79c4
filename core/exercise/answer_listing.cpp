#include "core/exercise/answer_listing.h"

#include <algorithm>

namespace gridwright {

AnswerListing listingOf(Message headline, Message detail, bool isTrouble,
                        std::vector<AnswerListing::Item> items)
{
    const auto count = static_cast<int>(items.size());
    AnswerListing listing{std::move(headline), std::move(detail), isTrouble, 0, count};
    listing.items = [items, count](int first, int most) {
        return std::vector(items.begin() + std::min(first, count),
                           items.begin() + std::min(first + most, count));
    };
    listing.itemsAt = [items = std::move(items)](const Highlight& highlight) {
        std::vector<int> numbers;
        for (int number = 0; const AnswerListing::Item& item : items) {
            if (!highlight.cells.empty() && std::ranges::includes(item.highlight.cells, highlight.cells))
                numbers.push_back(number);
            ++number;
        }
        return numbers;
    };
    return listing;
}

} // namespace gridwright
