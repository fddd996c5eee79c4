#include "core/files/formats.h"
#include "core/files/xml.h"
#include "core/formats/collector.h"
#include "core/text/characters.h"

namespace gridwright {
namespace {

/// A game is 81 digits. A saved one has a line with its version, and then `value|notes|editable|` for each
/// cell. Later versions have two fields of notes.
std::optional<Sudoku> sudokuOfGame(const QString& data)
{
    const bool isSaved = data.contains('|');
    const QStringList fields = isSaved ? data.simplified().section(' ', -1).split('|', Qt::SkipEmptyParts)
                                       : data.trimmed().split("", Qt::SkipEmptyParts);
    const auto cells = static_cast<qsizetype>(Sudoku::usualSize.area());
    const qsizetype step = isSaved ? std::clamp<qsizetype>(fields.size() / cells, 3, 4) : 1;
    if (fields.size() / step != cells)
        return std::nullopt;
    Sudoku sudoku;
    for (qsizetype first = 0; const Cell cell : sudoku.cells()) {
        const std::string value = fields[first].toStdString();
        if (value.size() != 1 || !consistsOf(value, "0123456789."))
            return std::nullopt;
        sudoku.setDigit(cell, toInt(value).value_or(0));
        sudoku.setGiven(cell, !isSaved || fields[first + step - 1] == "0");
        first += step;
    }
    return sudoku;
}

Fit recogniseOpenSudoku(const Sample& sample)
{
    return certainIf(hasTopElement(sample.text, u"opensudoku"),
                     Message::tr("its top element is not '%1'").arg("opensudoku"));
}

Status readOpenSudoku(Collector& collector)
{
    const auto xml = xmlReaderOf(collector.source().text());
    std::string title;
    while (!xml->atEnd()) {
        if (xml->readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml->name() == u"name")
            title = xml->readElementText().simplified().toStdString();
        else if (xml->name() == u"folder")
            title = xml->attributes().value("name").toString().simplified().toStdString();
        if (xml->name() != u"game")
            continue;
        const std::optional<Sudoku> sudoku = sudokuOfGame(xml->attributes().value("data").toString());
        if (!sudoku)
            return errorAt(*xml, Message::tr("this game's data is not 81 cells"));
        if (const Status added = collector.add({*sudoku, {title}}, {}); !added)
            return added;
    }
    return checkWellFormed(*xml);
}

} // namespace

const Format& openSudokuFormat()
{
    static const Format format{.name = "opensudoku",
                               .title = Message::tr("OpenSudoku collection"),
                               .kind = Kind::Sudoku,
                               .extensions = {"opensudoku", "xml"},
                               .recognise = recogniseOpenSudoku,
                               .read = readOpenSudoku,
                               .isMarkup = true};
    return format;
}

} // namespace gridwright
