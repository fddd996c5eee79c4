#include "tests/support/grading.h"

#include "core/programs/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridwright::test {

Run grade(QStringList arguments)
{
    if (!checkSandbox())
        arguments << "--no-sandbox";
    return runGridwright(QStringList{"grade"} + arguments);
}

QList<QJsonObject> reportsOn(const QString& kind, const QString& path, const QStringList& options)
{
    QList<QJsonObject> reports;
    for (const QString& line :
         grade(QStringList{kind, path, "--json"} + options).out.split('\n', Qt::SkipEmptyParts))
        reports << QJsonDocument::fromJson(line.toUtf8()).object();
    return reports;
}

QJsonObject reportOn(const QString& kind, const QString& path, const QStringList& options)
{
    return reportsOn(kind, path, options).value(0);
}

QByteArray plainSolution(const QString& kind)
{
    return contentOf(fixturePath("solutions/" + kind + "/plain.py"));
}

QByteArray sudokuInWords(const QByteArray& yes, const QByteArray& no)
{
    return "rows = open(0).read().split()\n"
           "seen = [(d, u) for r in range(9) for c, d in enumerate(rows[r]) if d != '.' for u in (r, c + 9, (r // 3, c // 3))]\n"
           "print('"
           + yes + "' if len(seen) == len(set(seen)) else '" + no + "')\nprint('Bye')\n";
}

QStringList valuesIn(const QList<QJsonObject>& reports, const QString& key)
{
    QStringList values;
    for (const QJsonObject& report : reports)
        values << report[key].toString();
    return values;
}

QString writeZip(const Folder& folder, const QString& name,
                 const QList<std::pair<QString, QByteArray>>& entries)
{
    constexpr const char* script = R"(import json, sys, zipfile
zipfile.ZipInfo._encodeFilenameFlags = lambda self: (self.filename.encode("cp866"), self.flag_bits)
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as archive:
    for name, content in json.load(sys.stdin.buffer):
        archive.writestr(name, bytes.fromhex(content)))";
    QJsonArray list;
    for (const auto& [path, bytes] : entries)
        list.append(QJsonArray{path, QString(bytes.toHex())});
    runProgram("python3", {"-c", script, folder.path(name)}, QJsonDocument(list).toJson());
    return folder.path(name);
}

} // namespace gridwright::test
