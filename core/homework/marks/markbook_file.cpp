#include "core/homework/marks/markbook_file.h"

#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/json.h"
#include "core/files/native_format.h"
#include "core/homework/marks/kept_reports.h"
#include "core/support/messages.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

namespace gridwright {

namespace {

constexpr int markbookVersion = 2;
constexpr QLatin1StringView markbookSuffix(".marks.json");

Result<std::vector<Entry>> boardsIn(const QString& text, const ReadOptions& options)
{
    if (text.isEmpty())
        return {};
    Result<Reading> read = readText(text.toStdString(), options);
    if (!read)
        return failure(read);
    return std::move(read->entries);
}

Note noteOf(const QJsonValue& json)
{
    Note note{json[u"mark"].toString(),
              json[u"comment"].toString(),
              json[u"mended"].toString(),
              {},
              json[u"work"].toString()};
    const QJsonObject meanings = json[u"meanings"].toObject();
    for (const QString& words : meanings.keys())
        note.meanings.insert(words, meanings[words].toBool());
    return note;
}

QJsonObject noteJson(const Note& note)
{
    QJsonObject meanings;
    for (const auto& [words, isValid] : note.meanings.asKeyValueRange())
        meanings.insert(words, isValid);
    return {{"mark", note.mark},
            {"comment", note.comment},
            {"mended", note.mended},
            {"meanings", meanings},
            {"work", note.work}};
}

/// Version 1 has one hand-in and its boards as strings, and files a note under the kind of task. Its reports
/// were made by other rules.
Result<QJsonObject> upgraded(QJsonObject json)
{
    std::vector<Entry> boards;
    for (const QString& text : json[u"boards"].toVariant().toStringList()) {
        const Result<std::vector<Entry>> read = boardsIn(
            text, {.kind = kindNamed(json[u"kind"].toString().toStdString()), .format = &stringsFormat()});
        if (!read)
            return failure(read);
        boards.insert(boards.end(), read->begin(), read->end());
    }
    if (!boards.empty())
        json[u"task"] =
            toQString(encodeBoards(boards, {.format = &nativeFormat()}).value_or(Encoded()).bytes);

    const QJsonObject old = json[u"notes"].toObject();
    QJsonObject notes;
    for (const QString& key : old.keys())
        notes.insert(key.section(':', 1) + '@' + key.section(':', 0, 0), old[key]);
    json[u"notes"] = notes;
    json[u"hand-ins"] = QJsonArray{json.value(u"source")};
    json.remove(u"reports");
    return json;
}

Result<QJsonObject> readMarksJson(const QString& path)
{
    const Result<DecodedText> text = readFileText(path);
    if (!text)
        return failure(text);
    QJsonParseError error;
    QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(text->utf8), &error).object();
    if (error.error != QJsonParseError::NoError)
        return failure(Message::tr("the marks are damaged at byte %1: %2")
                           .arg(error.offset)
                           .arg(toMessage(error.errorString())));
    if (json[u"gridwright-marks"] == 1)
        return upgraded(json);
    if (json[u"gridwright-marks"] != markbookVersion)
        return failure(Message::tr("the file holds no marks, or those of a newer Gridwright"));
    return json;
}

Result<Decisions> decisionsIn(const QJsonObject& json)
{
    const Result<Scale> scale = Scale::read(json[u"scale"].toString());
    if (!scale)
        return failure(scale);
    Decisions decisions{*scale};
    const QJsonObject notes = json[u"notes"].toObject();
    for (const QString& key : notes.keys())
        decisions.notes.insert(key, noteOf(notes[key]));
    const QJsonObject owners = json[u"owners"].toObject();
    for (const QString& key : owners.keys()) {
        const int task = owners[key][u"task"].toInt();
        decisions.owners.insert(
            key, {owners[key][u"pupil"].toString(), task > 0 ? std::optional(task - 1) : std::nullopt});
    }
    return decisions;
}

Result<QJsonObject> marksJson(const Markbook& book)
{
    const Result<Encoded> task =
        book.task.boards.empty() ? Encoded() : encodeBoards(book.task.boards, {.format = &nativeFormat()});
    if (!task)
        return failure(task);
    QJsonArray handIns;
    for (const QString& path : book.handIns)
        handIns << book.keyOf(path);
    QJsonObject notes;
    for (const auto& [key, note] : book.decisions.notes.asKeyValueRange()) {
        notes.insert(key, noteJson(note));
    }
    QJsonObject owners;
    for (const auto& [key, owner] : book.decisions.owners.asKeyValueRange())
        owners.insert(key, QJsonObject{{"pupil", owner.pupil}, {"task", owner.task.value_or(-1) + 1}});

    return QJsonObject{{"gridwright-marks", markbookVersion},
                       {"hand-ins", handIns},
                       {"kind", book.task.kindName},
                       {"task", toQString(task->bytes)},
                       {"function", book.settings.function},
                       {"input", book.settings.input},
                       {"steps", static_cast<qint64>(book.settings.mostSteps)},
                       {"list file", book.listPath.isEmpty() ? QString() : book.keyOf(book.listPath)},
                       {"list", toQString(book.list.utf8)},
                       {"columns", QJsonArray::fromStringList(book.columns)},
                       {"scale", book.decisions.scale.text()},
                       {"notes", notes},
                       {"owners", owners},
                       {"reports", keptReportsJson(book.reports)}};
}

/// Our value stays where we have changed it, and theirs is taken elsewhere.
template <class Value>
void mergeValue(Value& ours, const Value& earlier, const Value& theirs)
{
    if (ours == earlier)
        ours = theirs;
}

void mergeInto(Decisions& ours, const Decisions& earlier, const Decisions& theirs)
{
    if (ours.scale.text() == earlier.scale.text())
        ours.scale = theirs.scale;
    for (const QString& key : earlier.owners.keys() + theirs.owners.keys()) {
        if (ours.owners.contains(key) != earlier.owners.contains(key)
            || ours.owners.value(key) != earlier.owners.value(key))
            continue;
        if (theirs.owners.contains(key))
            ours.owners.insert(key, theirs.owners[key]);
        else
            ours.owners.remove(key);
    }
    for (const QString& key : earlier.notes.keys() + theirs.notes.keys()) {
        const Note before = earlier.notes.value(key);
        const Note their = theirs.notes.value(key);
        Note& our = ours.notes[key];
        if (our.work != their.work) {
            mergeValue(our, before, their);
            continue;
        }
        mergeValue(our.mark, before.mark, their.mark);
        mergeValue(our.comment, before.comment, their.comment);
        mergeValue(our.mended, before.mended, their.mended);
        mergeValue(our.meanings, before.meanings, their.meanings);
    }
    ours.notes.removeIf([](QMap<QString, Note>::iterator each) { return *each == Note(); });
}

} // namespace

QString markbookPathFor(const QString& handIn)
{
    return QDir::cleanPath(QFileInfo(handIn).absoluteFilePath()) + markbookSuffix;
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
    const Result<QJsonObject> json = readMarksJson(path);
    const Result<Decisions> decisions = json ? decisionsIn(*json) : failure(json);
    if (!decisions)
        return failure(decisions);
    const Result<std::vector<Entry>> boards =
        boardsIn(json->value(u"task").toString(), {.format = &nativeFormat()});
    if (!boards)
        return failure(boards);

    const auto text = [&json](const char* key) { return json->value(key).toString(); };
    const auto pathOf = [&path](const QString& key) {
        return QDir::cleanPath(QFileInfo(path).absoluteDir().filePath(key));
    };
    for (const QString& key : json->value(u"hand-ins").toVariant().toStringList())
        book.handIns << pathOf(key);
    book.task = {text("kind"), *boards};
    book.settings = {
        text("function"), text("input"), {}, json->value(u"steps").toInteger(RunOptions::usualSteps)};
    if (!text("list file").isEmpty())
        book.listPath = pathOf(text("list file"));
    book.list = {text("list").toStdString(), {.hasByteOrderMark = true}};
    book.columns = json->value(u"columns").toVariant().toStringList();
    book.decisions = *decisions;
    book.reports = keptReportsIn(json->value(u"reports").toObject());
    return book;
}

Status saveMarkbook(Markbook& book, Decisions& lastSeen)
{
    constexpr int patienceMs = 2000;
    // If the lock cannot be made at all, the write fails too, and says why.
    QLockFile lock(book.path + ".lock");
    if (!lock.tryLock(patienceMs) && lock.error() == QLockFile::LockFailedError)
        return failure(Message::tr("another program is saving these marks"));

    if (QFileInfo(book.path).isFile()) {
        const Result<QJsonObject> saved = readMarksJson(book.path);
        const Result<Decisions> theirs = saved ? decisionsIn(*saved) : failure(saved);
        if (!theirs)
            return failure(theirs);
        mergeInto(book.decisions, lastSeen, *theirs);
        lastSeen = *theirs;
    }
    const Result<QJsonObject> json = marksJson(book);
    if (!json)
        return failure(json);
    if (Status written = writeFile(book.path, jsonText(*json).toStdString() + '\n'); !written)
        return written;
    lastSeen = book.decisions;
    return {};
}

} // namespace gridwright
