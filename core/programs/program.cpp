#include "core/programs/program.h"

#include "core/files/encoding.h"
#include "core/programs/languages/language.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gridwright {
namespace {

bool isNotebook(const QString& name)
{
    return name.endsWith(".ipynb", Qt::CaseInsensitive);
}

Result<QByteArray> codeOfNotebook(const QByteArray& json)
{
    const QJsonValue cells = QJsonDocument::fromJson(json)[u"cells"];
    if (!cells.isArray())
        return failure(Message::tr("the notebook is damaged, and its cells cannot be read"));
    QStringList code;
    for (const auto& each : cells.toArray()) {
        const QJsonObject cell = each.toObject();
        if (cell[u"cell_type"] == "code")
            code << cell[u"source"].toVariant().toStringList().join(QString());
    }
    // A line that starts so is a command for the notebook, and no Python.
    static const QRegularExpression command(R"((?m)^([ \t]*)(?=(%%?|!)[a-z]))");
    return (code.join("\n\n").replace(command, R"(\1pass  # )") + '\n').toUtf8();
}

Result<QByteArray> readProgramFile(const QString& path)
{
    QFile file(path);
    const qint64 limit = sizeLimitOf(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return failure(Message::tr("the file cannot be read"));
    if (file.size() > limit)
        return failure(Message::tr("it is larger than the limit, %1 MiB").arg(limit >> 20));
    return sourceOf(path, file.readAll());
}

} // namespace

QString sourceNameOf(const QString& name)
{
    if (isNotebook(name))
        return name.chopped(5) + "py";
    const bool isSavedAsText = name.endsWith(".txt", Qt::CaseInsensitive) && languageOfFile(name.chopped(4));
    return isSavedAsText ? name.chopped(4) : name;
}

bool isSourceName(const QString& name)
{
    return languageOfFile(sourceNameOf(name))
           || QStringList{"kum", "txt"}.contains(QFileInfo(name).suffix().toLower());
}

qint64 sizeLimitOf(const QString& name)
{
    // A notebook keeps its pictures in it.
    if (isNotebook(name))
        return 16 << 20;
    return isSourceName(name) ? 1 << 20 : 64 << 20;
}

Result<QByteArray> sourceOf(const QString& name, const QByteArray& bytes)
{
    if (!isSourceName(name))
        return bytes;
    const Result<DecodedText> text = decodeText(bytes.toStdString());
    if (!text)
        return failure(text);
    const QByteArray source = QByteArray::fromStdString(text->utf8).replace("\r\n", "\n").replace('\r', '\n');
    return isNotebook(name) ? codeOfNotebook(source) : source;
}

void addNeededFiles(ProgramFiles& program, const ProgramFiles& pool)
{
    for (QStringList unread = program.keys(); !unread.isEmpty();) {
        const QString name = unread.takeLast();
        const ProgramLanguage* language = languageOfFile(name);
        const QSet<QString> modules =
            language ? language->modulesNamedIn(QString::fromUtf8(program.value(name))) : QSet<QString>();
        for (const auto& [other, source] : pool.asKeyValueRange()) {
            const QString module = other.section('/', 0, 0).section('.', 0, 0).toLower();
            if (modules.contains(module) && !program.contains(other) && languageOfFile(other) == language) {
                program.insert(other, source);
                unread << other;
            }
        }
    }
}

ProgramFiles neighboursOf(const QString& path)
{
    constexpr int mostNeighbours = 2000;
    const ProgramLanguage* language = languageOfFile(sourceNameOf(path));
    if (!language)
        return {};

    const QDir home = QFileInfo(path).absoluteDir();
    QStringList folders = home.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    folders.prepend(".");
    ProgramFiles pool;
    for (const QString& folder : std::as_const(folders)) {
        QDirIterator next(home.filePath(folder), QDir::Files | QDir::NoSymLinks);
        while (next.hasNext() && pool.size() < mostNeighbours) {
            const QString name = sourceNameOf(home.relativeFilePath(next.next()));
            if (languageOfFile(name) != language)
                continue;
            if (const Result<QByteArray> source = readProgramFile(next.filePath()))
                pool.insert(name, *source);
        }
    }
    return pool;
}

Result<Program> loadProgram(const QString& path)
{
    const Result<QByteArray> source = readProgramFile(path);
    if (!source)
        return failure(source);
    Program program{.path = QDir::fromNativeSeparators(path),
                    .main = sourceNameOf(QFileInfo(path).fileName())};
    program.files.insert(program.main, *source);
    addNeededFiles(program.files, neighboursOf(path));
    return program;
}

void reload(Program& program)
{
    for (const QString& name : program.files.keys()) {
        const QString path =
            name == program.main ? program.path : QFileInfo(program.path).dir().filePath(name);
        if (const Result<QByteArray> source = readProgramFile(path))
            program.files.insert(name, *source);
    }
}

} // namespace gridwright
