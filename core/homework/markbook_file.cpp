#include "core/homework/markbook_file.h"

#include "core/answer.h"
#include "core/files/file_writing.h"
#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/json.h"
#include "core/support/messages.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {
namespace {

constexpr int markbookVersion = 1;
constexpr QLatin1StringView markbookSuffix(".marks.json");

QJsonObject keptJsonOf(const Report& report)
{
    const std::vector<InputForm>& forms = allInputForms();
    const RunResult& result = report.result;
    return {
        {"kind", toQString(kindName(report.exercise->kind))},
        {"verdict", static_cast<int>(report.verdict)},
        {"passed", report.passed},
        {"total", report.total},
        {"board", report.counterexample ? toQString(inputText(*report.counterexample, {})) : QString()},
        {"way", report.way ? static_cast<int>(std::ranges::find(forms, *report.way) - forms.begin()) : -1},
        {"end", static_cast<int>(result.end)},
        {"message", result.text()},
        {"cause", toQString(result.cause)},
        {"line", result.line},
        {"printed", result.printed},
        {"input", result.input}};
}

Result<Board> keptBoardOf(const QJsonValue& text, std::optional<Kind> kind)
{
    const Result<Reading> read =
        readText(text.toString().toStdString(), {.kind = kind, .format = &stringsFormat()});
    const Status usable = read ? checkAnswerable(read->entries.front().board) : failure(read);
    return usable ? Result<Board>(read->entries.front().board) : failure(usable);
}

/// A kept report that cannot be read is no loss, since its solution is then run again.
std::optional<Report> keptReportOf(const QJsonObject& json)
{
    const std::optional<Kind> kind = kindNamed(json[u"kind"].toString().toStdString());
    const auto verdict =
        static_cast<Verdict>(std::clamp(json[u"verdict"].toInt(), 0, static_cast<int>(Verdict::Error)));
    const auto end = static_cast<RunResult::End>(
        std::clamp(json[u"end"].toInt(), 0, static_cast<int>(RunResult::End::OtherDialect)));
    const Result<Board> board = keptBoardOf(json[u"board"], kind);
    if (!kind || (verdict == Verdict::Wrong && !board))
        return std::nullopt;
    Report report{{}, &defaultExercise(*kind), verdict, json[u"passed"].toInt(), json[u"total"].toInt()};
    report.result = {end,
                     toMessage(json[u"message"].toString()),
                     toMessage(json[u"cause"].toString()),
                     json[u"line"].toInt(),
                     json[u"printed"].toString(),
                     json[u"input"].toString()};
    if (board)
        report.counterexample = *board;
    if (const auto way = static_cast<std::size_t>(json[u"way"].toInt(-1)); way < allInputForms().size())
        report.way = allInputForms()[way];
    return report;
}

} // namespace

QString markbookPathFor(const QString& source)
{
    return QDir::cleanPath(QFileInfo(source).absoluteFilePath()) + markbookSuffix;
}

bool isMarkbookPath(const QString& path)
{
    return path.endsWith(markbookSuffix, Qt::CaseInsensitive);
}

Result<Markbook> loadMarkbook(const QString& path)
{
    Markbook book{path};
    if (!QFileInfo::exists(path))
        return book;
    const Result<DecodedText> text = readFileText(path);
    if (!text)
        return failure(text);
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(text->utf8), &error).object();
    if (error.error != QJsonParseError::NoError)
        return failure(Message::tr("the marks are damaged at byte %1: %2")
                           .arg(error.offset)
                           .arg(toMessage(error.errorString())));
    if (json[u"gridwright-marks"] != markbookVersion)
        return failure(Message::tr("the file holds no marks, or those of a newer Gridwright"));
    const Result<Scale> scale = Scale::read(json[u"scale"].toString());
    if (!scale)
        return failure(scale);

    book.source = QDir::cleanPath(QFileInfo(path).absoluteDir().filePath(json[u"source"].toString()));
    book.kind = json[u"kind"].toString();
    book.settings = {json[u"function"].toString(), json[u"input"].toString()};
    book.scale = *scale;
    for (const QString& text : json[u"boards"].toVariant().toStringList()) {
        const Result<Board> board = keptBoardOf(text, kindNamed(book.kind.toStdString()));
        if (!board)
            return failure(board);
        book.ownBoards.push_back({*board});
    }
    const QJsonObject notes = json[u"notes"].toObject();
    for (const QString& key : notes.keys())
        book.notes.insert(key, {notes[key][u"mark"].toString(), notes[key][u"comment"].toString()});
    const QJsonObject reports = json[u"reports"].toObject();
    for (const QString& fingerprint : reports.keys()) {
        if (const std::optional<Report> report = keptReportOf(reports[fingerprint].toObject()))
            book.reports.insert(fingerprint, *report);
    }
    return book;
}

Status saveMarkbook(const Markbook& book)
{
    QJsonObject notes;
    for (const auto& [key, note] : book.notes.asKeyValueRange()) {
        if (note != Note())
            notes.insert(key, QJsonObject{{"mark", note.mark}, {"comment", note.comment}});
    }
    QJsonObject reports;
    for (const auto& [fingerprint, report] : book.reports.asKeyValueRange()) {
        if (!report.robot)
            reports.insert(fingerprint, keptJsonOf(report));
    }
    QJsonArray boards;
    for (const Entry& entry : book.ownBoards)
        boards << toQString(inputText(entry.board, {}));
    const QJsonObject json{{"gridwright-marks", markbookVersion},
                           {"source", QFileInfo(book.path).absoluteDir().relativeFilePath(
                                          QFileInfo(book.source).absoluteFilePath())},
                           {"kind", book.kind},
                           {"function", book.settings.function},
                           {"input", book.settings.input},
                           {"scale", book.scale.text()},
                           {"boards", boards},
                           {"notes", notes},
                           {"reports", reports}};
    return writeFile(book.path, jsonText(json).toStdString() + '\n');
}

} // namespace gridwright
