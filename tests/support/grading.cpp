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
