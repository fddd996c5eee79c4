#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/xml.h"
#include "core/robot/kumir/hidden_lines.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace gridwright {
namespace {

constexpr std::size_t mostCourseFields = 10'000;

class CourseReader {
public:
    CourseReader(const QString& path, std::string_view text)
        : m_folder(QFileInfo(path).absoluteDir().canonicalPath()), m_xml(xmlReaderOf(text))
    {
    }

    Result<Reading> read()
    {
        while (!m_xml->atEnd()) {
            if (m_xml->readNext() == QXmlStreamReader::StartElement) {
                if (const Status read = readElement(); !read && !m_fault)
                    m_fault = errorAt(*m_xml, read.error().message).error();
                if (m_fields.size() + m_reading.entries.size() > mostCourseFields)
                    return errorAt(*m_xml,
                                   Message::tr("a course may have up to %1 fields").arg(mostCourseFields));
            } else if (m_xml->isEndElement() && m_xml->name() == u"T") {
                finishTask();
            }
        }
        if (const Status whole = checkWellFormed(*m_xml); !whole)
            return failure(whole);
        if (m_reading.entries.empty() && !m_reading.warnings.empty())
            return Failure(m_reading.warnings.front());
        if (m_reading.entries.empty())
            return failure(Message::tr("the course has no task with a field for the Robot"));
        static const Format format{
            .name = "course", .title = Message::tr("KuMir course"), .kind = Kind::Maze, .extensions = {}};
        m_reading.format = &format;
        return std::move(m_reading);
    }

private:
    /// KuMir's own course writes some attributes with the prefix `xml` and some without.
    QString attribute(QStringView name) const
    {
        const QXmlStreamAttributes attributes = m_xml->attributes();
        const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
        return found == attributes.end() ? QString() : found->value().toString();
    }
    QString text() { return m_xml->readElementText(QXmlStreamReader::IncludeChildElements).trimmed(); }

    Status readElement()
    {
        const QString name = m_xml->name().toString();
        if (name == "T") {
            finishTask();
            m_isFolder = attribute(u"root") == "true";
            m_caption.title = attribute(u"name").simplified().toStdString();
        } else if (name == "ISP") {
            m_isForRobot = attribute(u"ispname").contains(QRegularExpression("^(Robot|Робот)$"));
        } else if (name == "DESC" && !m_isFolder) {
            if (const Status read = readStatement(text()); !read)
                m_reading.warnings.push_back(errorAt(*m_xml, read.error().message).error());
        } else if (name == "PROGRAM" && !m_isFolder) {
            return readStarter(text());
        } else if (name == "ENV" && m_isForRobot) {
            return readField(text());
        }
        return {};
    }

    /// Courses are made on Windows too, where a path has backslashes and its case does not matter.
    Result<QString> pathWithin(QString relative) const
    {
        QString path = m_folder;
        for (const QString& step : relative.replace('\\', '/').split('/', Qt::SkipEmptyParts)) {
            const QDir folder(path);
            path = folder.filePath(folder.exists(step) ? step : folder.entryList({step}).value(0, step));
        }
        QString real = QFileInfo(path).canonicalFilePath();
        if (real.startsWith(m_folder + '/') && QFileInfo(real).isFile())
            return real;
        return failure(Message::tr("the course names %1, which is not a file in its folder")
                           .arg(inQuotes(relative.toStdString())));
    }

    Result<DecodedText> textWithin(const QString& relative) const
    {
        const Result<QString> path = pathWithin(relative);
        return path ? readFileText(*path) : failure(path);
    }

    /// Only the words of a statement are kept, so its HTML loads nothing.
    Status readStatement(QString html)
    {
        if (html.contains(QRegularExpression(R"(^[^<\n]+\.html?$)"))) {
            const Result<DecodedText> page = textWithin(html);
            if (!page)
                return failure(page);
            html = toQString(page->utf8);
        }
        html.remove(
            QRegularExpression(R"(<(link|img)\b[^>]*>|@import)", QRegularExpression::CaseInsensitiveOption));
        m_caption.notes = QTextDocumentFragment::fromHtml(html).toPlainText().trimmed().toStdString();
        return {};
    }

    Status readStarter(const QString& relative)
    {
        const Result<DecodedText> file = relative.isEmpty() ? DecodedText() : textWithin(relative);
        if (!file)
            return failure(file);
        const kumir::CourseProgram program = kumir::splitCourseProgram(file->utf8);
        m_task = {.program = {.text = program.visible}, .tests = program.hidden};
        return {};
    }

    Status readField(const QString& relative)
    {
        m_hasRobot = true;
        const Result<DecodedText> file = textWithin(relative);
        if (!file)
            return failure(file);
        const Result<Reading> field = readText(file->utf8, {.kind = Kind::Maze, .extension = "fil"});
        if (!field)
            return failure(
                Message::tr("%1: %2").arg(relative.toStdString()).arg(toMessage(toSentence(field.error()))));
        m_fields.push_back(field->entries.front().board);
        return {};
    }

    /// Without its starter or one of its fields a task would be marked wrongly, so it is left out.
    void finishTask()
    {
        if (m_fault && m_hasRobot) {
            m_fields.clear();
            m_reading.warnings.push_back({Message::tr("the task %1 is left out: %2")
                                              .arg(inQuotes(m_caption.title))
                                              .arg(m_fault->message),
                                          m_fault->place});
        }
        m_fault.reset();
        m_hasRobot = false;
        for (Board& field : m_fields) {
            m_reading.entries.push_back({std::move(field),
                                         m_caption,
                                         {},
                                         StoredTask(std::exchange(m_task, {.continuesPrevious = true}))});
            m_reading.lines.push_back(static_cast<int>(m_xml->lineNumber()));
        }
        m_fields.clear();
        m_caption = {};
        m_task = {};
    }

    QString m_folder;
    std::unique_ptr<QXmlStreamReader> m_xml;
    Reading m_reading;
    Caption m_caption;
    RobotTask m_task;
    std::vector<Board> m_fields;
    std::optional<Diagnostic> m_fault;
    bool m_hasRobot = false;
    bool m_isForRobot = false;
    bool m_isFolder = false;
};

} // namespace

bool isCourse(const QString& path)
{
    return path.endsWith(".kurs.xml", Qt::CaseInsensitive);
}

Result<LoadedFile> loadCourse(const QString& path)
{
    const Result<DecodedText> text = readFileText(path);
    Result<Reading> reading = text ? CourseReader(path, text->utf8).read() : failure(text);
    if (!reading)
        return failure(reading);
    const DocumentFile origin{.format = reading->format};
    return LoadedFile{std::move(*reading), origin};
}

} // namespace gridwright
