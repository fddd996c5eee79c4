#include "tests/support/folder.h"
#include "tests/support/run_tests.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace gridwright::test;

namespace {

/// Each source's path from the top, and its text.
QMap<QString, QString> sources()
{
    QMap<QString, QString> all;
    for (const char* top : {"core", "ui", "app"}) {
        for (QDirIterator files(sourcePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            all[QDir(sourcePath({})).relativeFilePath(path)] = contentOf(path);
        }
    }
    return all;
}

/// In the order of docs/architecture.md; -1 for a file that has no place in it.
qsizetype layerOf(const QString& path)
{
    static const QStringList layers{"core/grid/",     "core/text/",
                                    "core/maze/",     "core/rook/",
                                    "core/sudoku/",   "core/book/",
                                    "core/board.",    "core/answer.",
                                    "core/analysis",  "core/formats/",
                                    "core/exercise/", "core/robot/",
                                    "core/teach/",    "core/exercises.",
                                    "core/support/",  "core/files/",
                                    "core/programs/", "core/homework/",
                                    "ui/paint/",      "ui/editor/",
                                    "ui/book/",       "ui/lessons/",
                                    "ui/robot/",      "ui/homework/",
                                    "ui/window/",     "app/"};
    const auto layer =
        std::ranges::find_if(layers, [&path](const QString& start) { return path.startsWith(start); });
    return layer == layers.end() ? -1 : layer - layers.begin();
}

bool isOfAKind(const QString& path)
{
    return layerOf(path) >= layerOf("core/maze/") && layerOf(path) <= layerOf("core/sudoku/");
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void includesPointOneWay()
    {
        const QRegularExpression include("#include \"([^\"]+)\"");
        const QMap<QString, QString> all = sources();
        QVERIFY(all.size() > 100);
        for (const auto& [path, text] : all.asKeyValueRange()) {
            QVERIFY2(layerOf(path) >= 0, qPrintable(path + " is in no layer"));
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                const QString header = match.captured(1);
                const bool areKinds = isOfAKind(path) && isOfAKind(header);
                QVERIFY2(areKinds ? layerOf(header) == layerOf(path) : layerOf(header) <= layerOf(path),
                         qPrintable(path + " includes " + header));
            }
        }
    }

    static void theEditorAndTheWindowKnowNoFeature()
    {
        const QRegularExpression feature(
            "#include \"(core/(programs|homework)|ui/(book|lessons|robot|homework))/");
        const QMap<QString, QString> all = sources();
        for (const auto& [path, text] : all.asKeyValueRange()) {
            if (path.startsWith("ui/paint/") || path.startsWith("ui/editor/")
                || path.startsWith("ui/window/"))
                QVERIFY2(text.contains(feature) == (path == "ui/window/features.cpp"), qPrintable(path));
        }
    }

    static void theRulesKnowNoQt()
    {
        const QMap<QString, QString> all = sources();
        QVERIFY(all.value("core/support/messages.h").contains("#include <Q"));
        for (const auto& [path, text] : all.asKeyValueRange())
            QVERIFY2(layerOf(path) >= layerOf("core/support/") || !text.contains("#include <Q"),
                     qPrintable(path));
    }

    static void noEventLoopIsSpunToWaitForWork()
    {
        const QRegularExpression waiting("QEventLoop|processEvents|<QProgressDialog>");
        QVERIFY(contentOf(sourcePath("tests/support/editor.cpp")).contains("processEvents"));
        const QMap<QString, QString> all = sources();
        for (const auto& [path, text] : all.asKeyValueRange())
            QVERIFY2(!text.contains(waiting), qPrintable(path));
    }

    static void onlyFilesNamedAfterASystemKnowIt()
    {
        const QRegularExpression particular(
            "Q_OS_|__linux|_WIN32|#include <(?!rapidjson/|zlib|archive)[a-z/]+[.]h>|\"/(usr|proc|dev|tmp)");
        const QMap<QString, QString> all = sources();
        QVERIFY(all.value("core/programs/sandbox_linux.cpp").contains(particular));
        for (const auto& [path, text] : all.asKeyValueRange())
            QVERIFY2(path.endsWith("_linux.cpp") || path.endsWith("_windows.cpp")
                         || !text.contains(particular),
                     qPrintable(path));
    }
};

int project_layers_test(int argc, char** argv)
{
    return runTests<LayersTest>(argc, argv);
}

#include "layers_test.moc"
