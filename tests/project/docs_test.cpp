#include "core/programs/sandbox.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace gridwright::test;

namespace {

QStringList pages()
{
    QStringList paths{sourcePath("README.md"), sourcePath("CHANGELOG.md")};
    for (QDirIterator page(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         page.hasNext();)
        paths << page.next();
    return paths;
}

/// The first group of each match.
QStringList allOf(const QString& pattern, const QString& text)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        found << match.captured(1);
    return found;
}

QStringList blocksOf(const QString& language, const QString& text)
{
    return allOf("^```" + language + R"(\n([\s\S]*?)^```)", text);
}

QStringList manualPages(const QString& language)
{
    return pages().filter("/docs/" + language + '/');
}

/// All that the window can say, from the catalogue's `source` or `translation` elements.
QSet<QString> labelsIn(const QString& element)
{
    QSet<QString> labels;
    for (QXmlStreamReader xml(contentOf(sourcePath("resources/translations/gridwright_ru.ts")));
         !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element)
            labels << xml.readElementText(QXmlStreamReader::SkipChildElements)
                          .remove(QRegularExpression("&|[:…]$"));
    }
    return labels;
}

QStringList commandNames()
{
    return allOf("^  ([a-z]+) ", runLine("--help").out);
}

/// A shell in a folder with the files that the examples speak of.
class ExampleShell {
public:
    ExampleShell()
    {
        const QByteArray maze = contentOf(sourcePath("resources/examples/maze-7x5.txt"));
        for (const char* name : {"maze.txt", "copy.txt", "boards.txt"})
            m_folder.write(name, maze);
        m_folder.write("mine.txt", exampleRook);
        m_folder.write("field.fil", "3 2\n0 0\n");
        m_folder.write("answer.kum", "вправо");
        m_folder.write("answer.txt", runLine("answer -", maze).out.toUtf8());
        QDir(m_folder.path()).mkdir("solutions");
        m_folder.write("solutions/anna.py", contentOf(fixturePath("solutions/rook/plain.py")));
    }

    Run run(QString commands) const
    {
        if (!gridwright::checkSandbox())
            commands.replace("gridwright grade", "gridwright grade --no-sandbox");
        return runProgram("bash", {"-ec", "set -o pipefail; cd \"$1\"; PATH=$2:$PATH\n" + commands, "docs",
                                   m_folder.path(), QFileInfo(GRIDWRIGHT_PROGRAM).path()});
    }

private:
    Folder m_folder;
};

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void shownCommandsRunAndPrintWhatIsShown()
    {
        int sessions = 0;
        for (const QString& page : manualPages("en")) {
            const ExampleShell state;
            for (const QString& block : blocksOf("console", contentOf(page))) {
                const Run run = state.run(allOf(R"(^\$ (.*))", block).join('\n'));
                QVERIFY2(run.exitCode == 0 || run.exitCode == 1, qPrintable(block + run.err));
                QCOMPARE((run.err + run.out).trimmed(), allOf(R"(^((?!\$ ).*))", block).join('\n').trimmed());
                ++sessions;
            }
        }
        QVERIFY(sessions >= 5);
    }

    /// These build and install, so `./dev fresh` runs them; here they only have to exist.
    static void shellBlocksHoldOnlyTheSetUp()
    {
        const QStringList known = allOf("^  ([a-z]+) ", runProgram(sourcePath("dev"), {"help"}).out);
        const QString proof = contentOf(sourcePath("tests/desktop/fresh_roots.sh"));
        for (const QString& page : pages()) {
            for (const QString& name : allOf(R"(\./dev ([a-z]+))", contentOf(page)))
                QVERIFY2(known.contains(name), qPrintable(name));
            for (const QString& line : allOf("^([^#\n]+)", blocksOf("sh", contentOf(page)).join('\n')))
                QVERIFY2(proof.contains(line.trimmed().remove("sudo ")), qPrintable(line));
        }
    }

    static void examplesOfTheHelpAndTheManPageRun()
    {
        QStringList examples{
            allOf(R"(^\.EX\n([\s\S]*?)^\.EE)", contentOf(sourcePath("resources/linux/gridwright.1")))
                .value(0)
                .remove('\\')};
        for (const QString& name : commandNames())
            examples << runLine(name + " --help").out.trimmed().section('\n', -1);
        QCOMPARE(examples.filter("gridwright ").size(), 13);
        for (const QString& example : std::as_const(examples)) {
            const Run run = ExampleShell().run(example);
            QVERIFY2(run.exitCode == 0, qPrintable(example + '\n' + run.err));
        }
    }

    static void everyCommandAndOptionIsDocumented()
    {
        const QString manual = contentOf(sourcePath("docs/en/command-line.md"));
        const QString russian = contentOf(sourcePath("docs/ru/command-line.md"));
        const QString manPage = QString(contentOf(sourcePath("resources/linux/gridwright.1"))).remove('\\');
        for (const QString& name : commandNames()) {
            const QStringList options = allOf("^  (?:-., )?(--[a-z-]+)", runLine(name + " --help").out);
            for (const QString& word : options + QStringList{name})
                QVERIFY2(manual.contains(word) && russian.contains(word) && manPage.contains(word),
                         qPrintable(word));
        }
    }

    static void wordsInBoldAreThoseOfTheWindow()
    {
        QStringList unknown;
        for (const auto& [language, element] : {std::pair("en", "source"), {"ru", "translation"}}) {
            const QSet<QString> labels = labelsIn(element);
            for (const QString& page : manualPages(language)) {
                for (const QString& path : allOf(R"(\*\*([^*]+)\*\*)", contentOf(page)))
                    std::ranges::copy_if(path.simplified().split(" › "), std::back_inserter(unknown),
                                         [&labels](const QString& label) { return !labels.contains(label); });
            }
        }
        QCOMPARE(unknown.join(", "), "");
    }

    static void theRussianPagesHaveTheSamePartsAndCommands()
    {
        QCOMPARE(manualPages("ru").size(), manualPages("en").size());
        for (const QString& page : manualPages("en")) {
            const QString english = contentOf(page);
            const QString russian = contentOf(QString(page).replace("/docs/en/", "/docs/ru/"));
            const QString parts = R"(^(#+ |\d\. |\| |!\[))";
            QVERIFY2(allOf(parts, russian) == allOf(parts, english), qPrintable(page));
            QCOMPARE(blocksOf("console", russian), blocksOf("console", english));
        }
    }

    static void theShownDocumentOpens()
    {
        const QString document = blocksOf("json", contentOf(sourcePath("docs/en/formats.md"))).value(0);
        QCOMPARE(runLine("answer - --names", document).out, "a0 - b0\n");
    }

    static void linksLeadSomewhereAndEveryPageIsListed()
    {
        for (const QString& page : pages()) {
            const QFileInfo file(page);
            const QString index = file.dir().filePath("index.md");
            const QString list = QFileInfo::exists(index) && page != index ? index : pages().front();
            QVERIFY2(page == list || contentOf(list).contains(file.fileName().toUtf8()), qPrintable(page));
            for (const QString& link : allOf(R"(\]\((?!https:)([^)]+)\))", contentOf(page))) {
                const QString target =
                    link.startsWith('#') ? page : QFileInfo(page).dir().filePath(link.section('#', 0, 0));
                const QStringList headings =
                    allOf("^#+ (.*)", QString(contentOf(target)).toLower().remove('+'))
                        .replaceInStrings(" ", "-");
                QVERIFY2(QFileInfo::exists(target)
                             && (!link.contains('#') || headings.contains(link.section('#', 1))),
                         qPrintable(link));
            }
        }
    }
};

int project_docs_test(int argc, char** argv)
{
    return runTests<DocsTest>(argc, argv);
}

#include "docs_test.moc"
