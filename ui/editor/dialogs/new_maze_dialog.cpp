#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/grid_choice.h"
#include "ui/editor/dialogs/preview_dialog.h"
#include "ui/editor/dialogs/recipe_fields.h"
#include "ui/editor/dialogs/shape_fields.h"
#include "ui/paint/masks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace gridwright {
namespace {

/// The choices of the field Walls, in its order.
enum class Filling { Generated, BorderOnly, Nothing };

struct Preset {
    QString title;
    Size size;
    Filling filling;
    MazeRecipe recipe{};
};

std::vector<Preset> presets()
{
    return {
        {Dialogs::tr("For a child"),
         {12, 12},
         Filling::Generated,
         {.entrances = Entrances::Opposite, .difficulty = Difficulty::Easy}},
        {Dialogs::tr("An A4 page"),
         {22, 30},
         Filling::Generated,
         {.entrances = Entrances::Opposite, .difficulty = Difficulty::Hard}},
        {Dialogs::tr("Game level of 31×31 tiles"),
         {15, 15},
         Filling::Generated,
         {.loopPercent = 5, .entrances = Entrances::Apart}},
        {Dialogs::tr("Micromouse contest"), {16, 16}, Filling::Generated, {.isForContest = true}},
        {Dialogs::tr("To draw by hand"), {12, 12}, Filling::BorderOnly, {.entrances = Entrances::Corners}},
    };
}

class NewMazeDialog : public PreviewDialog {
public:
    NewMazeDialog(const Theme& theme, QWidget* parent)
        : PreviewDialog(Dialogs::tr("New Maze"), theme, parent),
          m_grid(addField({}, new GridChoice(theme))),
          m_preset(addField(Dialogs::tr("&Preset:"), new QComboBox)),
          m_shape(*this, Dialogs::tr("rectangle"), "newMaze"),
          m_width(addNumber(Dialogs::tr("&Width:"), 1, limits::mazeSide, 1)),
          m_height(addNumber(Dialogs::tr("He&ight:"), 1, limits::mazeSide, 1)),
          m_rings(addNumber(Dialogs::tr("&Rings:"), 2, limits::mazeSide, 2)),
          m_filling(addChoice(Dialogs::tr("Walls:"),
                              {Dialogs::tr("generated"), Dialogs::tr("only the border, to draw by hand"),
                               Dialogs::tr("none at all")})),
          m_fields(*this, Dialogs::tr("none")),
          m_nearestNote(addField({}, new QLabel(Dialogs::tr("The grade is met as far as the shape allows."))))
    {

        for (const Preset& preset : presets())
            m_preset->addItem(preset.title);
        m_preset->addItem(Dialogs::tr("Your own settings"));
        take(presets().front());
        for (const auto& [key, field] : {std::pair<QString, QWidget*>("preset", m_preset),
                                         {"grid", m_grid},
                                         {"rings", m_rings},
                                         {"width", m_width},
                                         {"height", m_height},
                                         {"walls", m_filling},
                                         {"algorithm", m_fields.algorithm},
                                         {"entrances", m_fields.entrances},
                                         {"difficulty", m_fields.difficulty},
                                         {"loops", m_fields.loops},
                                         {"contest", m_fields.contest}})
            remember("newMaze/" + key, field);

        connect(m_preset, &QComboBox::currentIndexChanged, this, &NewMazeDialog::followPreset);
        connect(m_grid, &GridChoice::changed, this, &NewMazeDialog::followGrid);
        connect(&m_shape, &ShapeFields::chosen, this, &NewMazeDialog::makeRoomForShape);
        connect(this, &FormDialog::edited, this, &NewMazeDialog::followFields);
        followFields();
        closeUpOn({});
        showRoutes();
    }

    bool isGameLevel() const
    {
        return hasSquares() && recipe().entrances == Entrances::Apart
               && m_preset->currentIndex() + 1 < m_preset->count();
    }

    BoardMaker maker() const
    {
        const Result<Mask> mask = m_shape.isChosen() ? m_shape.mask() : Mask();
        return [mask, &grid = m_grid->grid(), size = mazeSize(), filling = filling(), recipe = recipe(),
                seed = m_fields.seed->value()](const Progress& progress) -> Result<Board> {
            if (!mask)
                return failure(mask);
            Result<Maze> maze =
                filling == Filling::Nothing ? Maze::on(grid, size) : borderedMazeOn(grid, size);
            if (!mask->isNull())
                maze = shapeOfMask(*mask, grid, size);
            Random random(static_cast<std::uint64_t>(seed));
            if (maze && filling == Filling::Generated)
                maze = makeMaze(*maze, recipe, random, progress);
            else if (maze)
                placeEntrances(*maze, recipe.entrances, random);
            // Entrances that lie far apart are for games, which need their start and goal as marks.
            if (maze && recipe.entrances != Entrances::Apart)
                unmarkEntrances(*maze);
            return maze ? Result<Board>(std::move(*maze)) : failure(maze);
        };
    }

private:
    bool hasSquares() const { return &m_grid->grid() == &squareGrid(); }

    Size mazeSize() const
    {
        if (m_grid->grid().isRound())
            return {m_rings->value(), m_rings->value()};
        return {m_width->value(), m_height->value()};
    }

    /// A preset's size is in squares. Another grid gets about as many cells, in the same proportions.
    Size sizeOf(const Preset& preset) const
    {
        const GridKind& grid = m_grid->grid();
        if (grid.isRound())
            return {preset.size.width / 2 + 1, preset.size.width / 2 + 1};
        const double proportion = 1.0 * preset.size.width / preset.size.height;
        const double rows =
            preset.size.height * std::sqrt(preset.size.width / grid.widthFor(preset.size.height, proportion));
        return sizeForProportion(proportion, grid, qRound(rows));
    }

    void followGrid()
    {
        const QScopedValueRollback guard(m_isTakingPreset, true);
        if (m_fields.contest->isChecked() || m_fields.recipe().entrances == Entrances::Apart)
            m_preset->setCurrentIndex(0);
        if (m_preset->currentIndex() + 1 < m_preset->count())
            followPreset(m_preset->currentIndex());
        Q_EMIT edited();
    }
    MazeRecipe recipe() const
    {
        MazeRecipe recipe = m_fields.recipe();
        recipe.takesNearestGrade = m_shape.isChosen();
        return recipe;
    }
    Filling filling() const { return static_cast<Filling>(m_filling->currentIndex()); }

    void take(const Preset& preset)
    {
        const QScopedValueRollback guard(m_isTakingPreset, true);
        m_width->setValue(sizeOf(preset).width);
        (m_grid->grid().isRound() ? m_rings : m_height)->setValue(sizeOf(preset).height);
        m_filling->setCurrentIndex(static_cast<int>(preset.filling));
        MazeRecipe recipe = preset.recipe;
        if (m_grid->grid().isRound())
            recipe.entrances = Entrances::Centre;
        m_fields.setRecipe(recipe);
    }

    void followPreset(int index)
    {
        if (index + 1 == m_preset->count())
            return;
        const Preset preset = presets().at(static_cast<std::size_t>(index));
        if (const QScopedValueRollback guard(m_isTakingPreset, true);
            preset.recipe.isForContest || preset.filling != Filling::Generated)
            m_shape.chooseNone();
        // A contest and a map of tiles need squares.
        if (const QSignalBlocker quiet(m_grid);
            preset.recipe.isForContest || preset.recipe.entrances == Entrances::Apart)
            m_grid->setIndex(0);
        take(preset);
        makeRoomForShape();
    }

    /// A shape cannot be recognised in very few cells.
    void makeRoomForShape()
    {
        const QScopedValueRollback guard(m_isTakingPreset, true);
        if (m_shape.isWords() && m_shape.mask())
            m_height->setValue(heightForWords(m_shape.mask()->words, m_grid->grid()));
        else if (m_shape.isChosen())
            m_height->setValue(std::max(m_height->value(), 20));
        else if (m_preset->currentIndex() + 1 < m_preset->count())
            take(presets().at(static_cast<std::size_t>(m_preset->currentIndex())));
    }

    void followFields()
    {
        const bool isRound = m_grid->grid().isRound();
        m_shape.setShown(!isRound);
        showField(m_width, !isRound);
        showField(m_height, !isRound);
        showField(m_rings, isRound);
        m_fields.showFor(filling() == Filling::Generated, filling() != Filling::Nothing,
                         !m_shape.isChosen() && hasSquares());
        showField(m_nearestNote, m_shape.isChosen() && recipe().difficulty);
        m_width->setEnabled(!m_shape.isChosen());
        if (const QSignalBlocker quiet(m_width);
            m_shape.isChosen() && m_shape.mask() && !m_shape.mask()->isNull())
            m_width->setValue(sizeForMask(*m_shape.mask(), m_grid->grid(), m_height->value()).width);
        if (!m_isTakingPreset && !m_shape.isChosen() && !fitsPreset())
            m_preset->setCurrentIndex(m_preset->count() - 1);
    }

    bool fitsPreset() const
    {
        const auto index = static_cast<std::size_t>(m_preset->currentIndex());
        return index < presets().size() && sizeOf(presets()[index]) == mazeSize()
               && presets()[index].filling == filling()
               && presets()[index].recipe.difficulty == recipe().difficulty
               && presets()[index].recipe.isForContest == m_fields.contest->isChecked();
    }

    GridChoice* m_grid;
    QComboBox* m_preset;
    ShapeFields m_shape;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_rings;
    QComboBox* m_filling;
    RecipeFields m_fields;
    QLabel* m_nearestNote;
    bool m_isTakingPreset = false;
};

} // namespace

std::optional<NewMaze> askNewMaze(QWidget* parent, const Theme& theme)
{
    NewMazeDialog dialog(theme, parent);
    std::optional<Board> board = dialog.askBoard([&dialog] { return dialog.maker(); });
    return board ? std::optional(NewMaze{std::get<Maze>(std::move(*board)), dialog.isGameLevel()})
                 : std::nullopt;
}

} // namespace gridwright
