#include "core/grid/limits.h"
#include "core/maze/analysis.h"
#include "core/maze/transform.h"
#include "core/rook/generator.h"
#include "core/sudoku/generator.h"
#include "core/text/characters.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/preview_dialog.h"
#include "ui/editor/model/tab_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <map>

namespace gridwright {
namespace {

void resizeMaze(BoardEditor& editor, QWidget* parent)
{
    const auto before = std::make_shared<const Maze>(editor.as<Maze>());
    const Size old = before->size();
    PreviewDialog dialog(Tools::tr("Resize the Maze"), editor.tab().preferences().theme(), parent);
    const QSpinBox* width = dialog.addNumber(Tools::tr("&Width:"), 1, limits::mazeSide, old.width);
    const QComboBox* columns =
        dialog.addChoice(Tools::tr("Change &columns:"),
                         {Tools::tr("on the right"), Tools::tr("on both sides"), Tools::tr("on the left")});
    const QSpinBox* height = dialog.addNumber(Tools::tr("&Height:"), 1, limits::mazeSide, old.height);
    const QComboBox* rows =
        dialog.addChoice(Tools::tr("Change &rows:"),
                         {Tools::tr("at the top"), Tools::tr("at both ends"), Tools::tr("at the bottom")});

    dialog.askAndApply(editor, [&] {
        const Size size{width->value(), height->value()};
        const Cell shift{(size.width - old.width) * columns->currentIndex() / 2,
                         (size.height - old.height) * rows->currentIndex() / 2};
        return [=](const Progress& /*progress*/) -> Result<Board> { return resized(*before, size, shift); };
    });
}

void askFloor(BoardEditor& editor, QWidget* parent)
{
    const Cell cell = editor.state().cursor;
    if (!sizeOf(editor.board()).contains(cell) || editor.as<Maze>().isSolid(cell))
        return;
    Floor floor = editor.as<Maze>().marks().floors.at(cell);
    FormDialog dialog(Tools::tr("Cell %1").arg(toQString(mazeCellName(cell))), parent);
    const auto addLetter = [&dialog](const QString& label, char32_t& letter) {
        auto* field =
            dialog.addField(label, new QLineEdit(letter == 0 ? QString() : toQString(toUtf8(letter))));
        field->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([^\s\p{C}]?)"), field));
        QObject::connect(field, &QLineEdit::textChanged, field,
                         [&letter](const QString& text) { letter = text.toUcs4().value(0); });
    };
    // Only a value that is touched is taken, so that one with more digits than the field shows is kept.
    const auto addNumber = [&dialog](const QString& label, double& number, double least) {
        auto* field = dialog.addField(label, new QDoubleSpinBox);
        field->setRange(least, 1e6);
        field->setDecimals(3);
        field->setValue(number);
        QObject::connect(field, &QDoubleSpinBox::valueChanged, field,
                         [&number](double value) { number = value; });
    };
    addLetter(Tools::tr("&Upper letter:"), floor.upperLetter);
    addLetter(Tools::tr("&Lower letter:"), floor.lowerLetter);
    addNumber(Tools::tr("&Radiation:"), floor.radiation, Floor::leastRadiation);
    addNumber(Tools::tr("&Temperature:"), floor.temperature, Floor::leastTemperature);
    const QSpinBox* beepers = dialog.addNumber(Tools::tr("&Beepers:"), 0, Marks::mostBeepers, floor.beepers);
    QComboBox* colour = dialog.addChoice(Tools::tr("&Colour:"), {Tools::tr("none")});
    for (const ColourInfo& info : allColours())
        colour->addItem(toQString(info.title));
    colour->setCurrentIndex(static_cast<int>(floor.colour));
    if (!dialog.ask())
        return;
    floor.beepers = beepers->value();
    floor.colour = static_cast<Colour>(colour->currentIndex());
    editor.edit([&](Board& board) { std::get<Maze>(board).marks().floors.set(cell, floor); });
}

void askRobot(BoardEditor& editor, QWidget* parent)
{
    const Marks& marks = editor.as<Maze>().marks();
    FormDialog dialog(Tools::tr("The Robot at the Start"), parent);
    QComboBox* heading =
        dialog.addChoice(Tools::tr("&Heading:"), {Tools::tr("none"), Tools::tr("north"), Tools::tr("east"),
                                                  Tools::tr("south"), Tools::tr("west")});
    heading->setCurrentIndex(marks.heading ? static_cast<int>(*marks.heading) + 1 : 0);
    QSpinBox* bag =
        dialog.addNumber(Tools::tr("&Beepers in the bag:"), Marks::endlessBag, Marks::mostBeepers, marks.bag);
    bag->setSpecialValueText(Tools::tr("endless"));
    if (!dialog.ask())
        return;
    editor.edit([&](Board& board) {
        auto& maze = std::get<Maze>(board);
        maze.marks().start = startOf(maze);
        maze.marks().heading = heading->currentIndex() > 0
                                   ? std::optional(static_cast<Direction>(heading->currentIndex() - 1))
                                   : std::nullopt;
        maze.marks().bag = bag->value();
    });
}

void generatePieces(BoardEditor& editor, QWidget* parent)
{
    PreviewDialog dialog(Tools::tr("Generate a Rook Board"), editor.tab().preferences().theme(), parent);
    QStringList answers{Tools::tr("any number")};
    for (int count = 0; count <= mostAttackedPawns; ++count)
        answers << QString::number(count);
    const QComboBox* answer = dialog.addChoice(Tools::tr("Attacked &pawns:"), answers);
    const QSpinBox* seed = dialog.addSeed();
    dialog.askAndApply(editor, [&] {
        return [count = answer->currentIndex() - 1,
                number = seed->value()](const Progress& /*progress*/) -> Result<Board> {
            Random random(static_cast<std::uint64_t>(number));
            return generateRookBoard(count < 0 ? std::nullopt : std::optional(count), random);
        };
    });
}

void generateGrid(BoardEditor& editor, QWidget* parent)
{
    PreviewDialog dialog(Tools::tr("Generate a Sudoku"), editor.tab().preferences().theme(), parent);
    QStringList choices;
    for (const Difficulty difficulty : allDifficulties)
        choices << Tools::tr("Puzzle: %1").arg(toQString(describe(difficulty)));
    choices << Tools::tr("Exercise: a conflict in a row") << Tools::tr("Exercise: a conflict in a column")
            << Tools::tr("Exercise: a conflict in a box") << Tools::tr("Exercise: no conflict");
    const QComboBox* choice =
        dialog.remember("generate/sudokuKind", dialog.addChoice(Tools::tr("&Make:"), choices));
    QComboBox* size = dialog.addChoice(Tools::tr("Si&ze:"), {});
    size->setObjectName("size");
    for (const int side : sudokuSides)
        size->addItem(QString("%1×%1").arg(side), side);
    size->setCurrentIndex(size->findData(editor.as<Sudoku>().side()));
    const QSpinBox* seed = dialog.addSeed();
    dialog.askAndApply(editor, [&] {
        dialog.showField(size, choice->currentIndex() < std::ssize(allDifficulties));
        return [index = choice->currentIndex(), side = size->currentData().toInt(),
                number = seed->value()](const Progress& progress) -> Result<Board> {
            Random random(static_cast<std::uint64_t>(number));
            if (const int unit = index - static_cast<int>(allDifficulties.size()); unit >= 0)
                return generateExercise(exerciseConflicts[static_cast<std::size_t>(unit)], random);
            Result<Sudoku> puzzle = generatePuzzle(side, static_cast<Difficulty>(index), random, progress);
            if (puzzle)
                lockDigits(*puzzle, true);
            return puzzle;
        };
    });
}

} // namespace

void showBoardDialog(const QString& commandId, BoardEditor& editor, QWidget* parent)
{
    static const std::map<QString, void (*)(BoardEditor&, QWidget*)> dialogs{
        {"generateMaze", generateWalls}, {"resize", resizeMaze},           {"mark-values", askFloor},
        {"mark-robot", askRobot},        {"generateRook", generatePieces}, {"generateSudoku", generateGrid}};
    dialogs.at(commandId)(editor, parent);
}

} // namespace gridwright
