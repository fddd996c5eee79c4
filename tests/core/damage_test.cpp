#include "core/formats/reading.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/run_tests.h"

#include <QRegularExpression>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// The ways in which a row is spoilt: by a slip of the hand, by a lost or a doubled character, or whole.
QStringList damagedFormsOf(const QString& line)
{
    const qsizetype first = line.indexOf(QRegularExpression(R"([^\s\[{\x22\x27])"));
    const qsizetype middle = (first + line.size()) / 2;
    const QRegularExpression cell(R"([^\s,;\[\]{}\x22\x27])");
    return {QString(line).replace(middle, 1, "q"),      QString(line).replace(first, 1, "q"),
            QString(line).replace(middle, 2, "qy"),     QString(line).remove(middle, 1),
            QString(line).insert(middle, line[middle]), QString(line).replace(cell, "Ж")};
}

QString sizesIn(const Reading& reading)
{
    QStringList sizes;
    for (const Entry& entry : reading.entries)
        sizes << QString::fromStdString(describe(entry.board).english());
    return sizes.join(", ");
}

void addSamples()
{
    QTest::addColumn<QStringList>("lines");
    for (const char* name :
         {"brought/matrix-bare.txt", "brought/matrix-spaced.txt", "brought/matrix-commas.csv",
          "brought/matrix-list.py",  "brought/stars.txt",         "brought/full-blocks.txt",
          "brought/crosses.txt",     "brought/wide.txt",          "brought/cave.txt",
          "brought/pacman.lay",      "brought/moving-ai.map",     "brought/two-matrices.txt",
          "brought/hex-cells.txt",   "brought/underscores.txt",   "brought/box-drawing.txt",
          "brought/equals.txt",      "brought/karel.w",           "brought/markdown-table.md",
          "forms/tiny-picture.txt",  "forms/tiny-blocks.txt",     "forms/tiny.num",
          "forms/tiny.fil",          "forms/table.tsv",           "forms/forum.txt",
          "forms/simple.ss",         "forms/candidates.txt",      "forms/zeros.sdm",
          "forms/record.epd"})
        QTest::newRow(name) << QString::fromUtf8(contentOf(fixturePath(name))).remove('\r').split('\n');
    for (const char* rows : {exampleMaze, exampleRook, exampleSudoku}) {
        const QStringList lines = QString(rows).split(' ');
        QTest::addRow("strings %.8s", rows) << lines;
        QTest::addRow("list %.8s", rows) << ("maze = [\n'" + lines.join("',\n'") + "'\n]").split('\n');
    }
    QTest::newRow("sheet") << QStringList{"3,3,1,1,1,2", "2,0,2,1,0,2", "3,0,0,3,0,2", "1,1,1,1,1,0"};
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aDamagedRowIsNamedOrChangesNoSize_data() { addSamples(); }

    static void aDamagedRowIsNamedOrChangesNoSize()
    {
        QFETCH(const QStringList, lines);
        const QString sizes = sizesIn(readBoards(lines.join('\n').toStdString()).value());
        QStringList faults;
        for (int index = 0; index < lines.size(); ++index) {
            // Titles, headers and the rule under a header are no rows.
            if (lines[index].startsWith("|---|") || lines[index].trimmed().size() < 4
                || (holdsWord(lines[index].toStdString()) && lines[index].contains(' ')))
                continue;
            for (const QString& damaged : damagedFormsOf(lines[index])) {
                QStringList copy = lines;
                copy[index] = damaged;
                const Result<Reading> reading = readBoards(copy.join('\n').toStdString());
                if (reading ? sizesIn(*reading) != sizes : reading.error().place.line != index + 1)
                    faults << QString("%1 '%2' gives %3")
                                  .arg(index + 1)
                                  .arg(damaged, reading
                                                    ? sizesIn(*reading)
                                                    : QString("%1: %2")
                                                          .arg(reading.error().place.line)
                                                          .arg(reading.error().message.english().c_str()));
            }
        }
        for (const QString& fault : std::as_const(faults))
            QTest::qFail(qPrintable(fault), __FILE__, __LINE__);
    }

    static void noLineVanishes_data() { addSamples(); }

    static void noLineVanishes()
    {
        QFETCH(const QStringList, lines);
        for (const QString stranger : {"a remark by the teacher", "# a comment"}) {
            for (int index = 0; index <= lines.size(); ++index) {
                QStringList copy = lines;
                copy.insert(index, stranger);
                const Result<Reading> reading = readBoards(copy.join('\n').toStdString());
                if (!reading)
                    continue;
                const auto keepsIt = [&stranger](const Entry& entry) {
                    return (entry.caption.title + entry.caption.notes)
                        .contains(stranger.mid(2).toStdString());
                };
                const auto namesIt = [index](const Diagnostic& warning) {
                    return warning.place.line == index + 1
                           || warning.message.english().contains("passed over");
                };
                QVERIFY2(std::ranges::any_of(reading->entries, keepsIt)
                             || std::ranges::any_of(reading->warnings, namesIt),
                         qPrintable(copy.join('\n')));
            }
        }
    }
};

int core_damage_test(int argc, char** argv)
{
    return runTests<DamageTest>(argc, argv);
}

#include "damage_test.moc"
