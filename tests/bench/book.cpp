#include "core/teach/puzzles.h"
#include "tests/bench/measure.h"
#include "ui/book/book_pages.h"
#include "ui/book/book_plan.h"

#include <QGuiApplication>

// Fills books with puzzles of every kind, checks them and writes them as PDF.

using namespace gridwright;
using namespace gridwright::bench;

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    printHead({"Age", "Puzzles", "Generating, s", "Checking and writing, s", "PDF, MB",
               "A page again, median and p99 in ms"});
    for (const auto& [age, count] : {std::pair(1, 100), {1, 1000}, {4, 100}, {4, 1000}}) {
        using enum PageKind;
        const BookPlan plan{designForChildren(),
                            allAgeGroups().at(age),
                            count,
                            {Squares, Shapes, Rings, Sudokus, Hexagons, Triangles}};
        std::vector<Entry> entries;
        const double generating = millisecondsOf([&] { entries = fillBook(plan).value(); });
        std::string pdf;
        const double writing = millisecondsOf([&] {
            const Book book{entries, plan.design};
            checkBook(book).value();
            pdf = pdfOf(pagesOfBook(book)).value();
        });
        std::vector<double> again;
        again.reserve(entries.size());
        Random random(1);
        for (const Entry& entry : entries)
            again.push_back(millisecondsOf([&] { std::ignore = madeAgain(entry.board, random).value(); }));
        printRow({plan.age.title.toStdString(), std::to_string(count), fixed(generating / 1000, 2),
                  fixed(writing / 1000, 2), fixed(static_cast<double>(pdf.size()) / 1e6),
                  fixed(percentile(again, 0.5)) + ", " + fixed(percentile(again, 0.99))});
    }
    return 0;
}
