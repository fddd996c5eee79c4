#include "app/cli/console.h"
#include "app/cli/options.h"
#include "app/cli/recipes.h"
#include "core/files/files.h"
#include "core/files/images.h"
#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "core/maze/shape.h"
#include "ui/paint/masks.h"

#include <QCommandLineParser>
#include <QImageReader>
#include <QRegularExpression>

namespace gridwright {
namespace {

/// What mazes are generated on.
struct Ground {
    /// The size if none is given.
    Size usualSize;
    std::function<Result<Maze>(Size)> make;
    bool isRound = false;
};

QStringList algorithmNames()
{
    return namesOf(mazeGenerators(), &MazeGenerator::name);
}

QStringList figureNames()
{
    QStringList names;
    for (const Figure& figure : allFigures())
        names << figure.name;
    return names;
}

std::expected<Size, int> sizeOption(const QCommandLineParser& parser, const QString& name, Size usual,
                                    bool isRound)
{
    if (isRound && parser.isSet(name)) {
        const int rings = parser.value(name).toInt();
        if (rings < 1 || rings > limits::mazeSide)
            return refuseValue(parser, name, Cli::tr("the number of rings"));
        return Size{rings, rings};
    }
    // The last character in the brackets is the Cyrillic letter that looks like x.
    static const QRegularExpression pattern(R"(^\s*(\d+)\s*[x×*х]\s*(\d+)\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch sides = pattern.match(parser.value(name));
    const Size size = parser.isSet(name) ? Size{sides.captured(1).toInt(), sides.captured(2).toInt()} : usual;
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::mazeSide)
        return refuseValue(parser, name, Cli::tr("WxH, each from 1 to %1").arg(limits::mazeSide));
    return size;
}

Ground groundOfMask(const Mask& mask, const GridKind& grid, int usualHeight)
{
    return {sizeForMask(mask, grid, usualHeight), std::bind_front(shapeOfMask, mask, std::cref(grid))};
}

/// Without a grid, a maze gives its own and a picture gives squares.
Result<Ground> groundOfFile(const QString& path, const GridKind* grid)
{
    // Qt takes any XML for an SVG picture, a Tiled map too.
    if (const QByteArray type = QImageReader::imageFormat(path);
        !type.isEmpty() && (type != "svg" || path.endsWith(".svg", Qt::CaseInsensitive))) {
        // A small picture has a pixel for each cell.
        const Result<QImage> picture = loadMask(path);
        if (!picture)
            return failure(picture);
        return groundOfMask({*picture}, grid ? *grid : squareGrid(),
                            std::max(picture->width(), picture->height()) <= 128 ? picture->height() : 32);
    }
    const Result<LoadedFile> file = loadFile(path, {.kind = Kind::Maze});
    if (!file)
        return failure(file);
    const auto& model = std::get<Maze>(file->reading.entries.front().board);
    const GridKind& own = grid ? *grid : model.grid();
    const Size size = &own == &model.grid()
                          ? model.size()
                          : sizeForProportion(1.0 * model.extent().width / model.extent().height, own,
                                              model.extent().height);
    return Ground{size, std::bind_front(scaledShape, model, std::cref(own)), own.isRound()};
}

std::expected<Ground, int> groundOf(const QCommandLineParser& parser)
{
    const auto choice = choiceOption(parser, "grid", namesOf(allGrids(), &GridKind::name));
    if (!choice)
        return std::unexpected(choice.error());
    const GridKind& grid = allGrids()[*choice];
    if (parser.isSet("contest") && &grid != &squareGrid())
        return std::unexpected(refuse(Cli::tr("--contest needs squares")));
    if (grid.isRound() && (parser.isSet("text") || parser.isSet("shape") || parser.isSet("mask")))
        return std::unexpected(
            refuse(Cli::tr("a round maze has its own shape; --mask, --text and --shape need another grid")));
    if (parser.isSet("text"))
        return groundOfMask({.words = parser.value("text")}, grid,
                            heightForWords(parser.value("text"), grid));
    if (parser.isSet("shape")) {
        const auto figure = choiceOption(parser, "shape", figureNames());
        if (!figure)
            return std::unexpected(figure.error());
        return groundOfMask(maskOfFigure(figureNames().at(static_cast<qsizetype>(*figure))), grid, 24);
    }
    if (!parser.isSet("mask")) {
        // The harder grades need more cells than the usual size has.
        const int side = QMap<QString, int>{{"hard", 22}, {"expert", 32}}.value(
            parser.isSet("contest") ? QString() : parser.value("difficulty").toLower(), 16);
        return Ground{grid.isRound() ? Size{side / 2 + 2, side / 2 + 2} : Size{side, side},
                      std::bind_front(borderedMazeOn, std::cref(grid)), grid.isRound()};
    }
    const Result<Ground> ground = groundOfFile(parser.value("mask"), parser.isSet("grid") ? &grid : nullptr);
    if (!ground)
        return std::unexpected(refuse(parser.value("mask"), ground.error()));
    return *ground;
}

std::expected<MazeRecipe, int> recipeOptionsOf(const QCommandLineParser& parser)
{
    const QStringList exclusive{"mask", "text", "shape", "contest"};
    if (std::ranges::count_if(exclusive, [&parser](const QString& name) { return parser.isSet(name); }) > 1)
        return std::unexpected(refuse(Cli::tr("give only one of --mask, --text, --shape and --contest")));
    const auto algorithm = choiceOption(parser, "algorithm", algorithmNames());
    const auto entrances =
        algorithm ? choiceOption(parser, "entrances", namesOf(allEntrances, entrancesName)) : algorithm;
    const auto grade =
        entrances ? choiceOption(parser, "difficulty", namesOf(allDifficulties, difficultyName) << "rising")
                  : entrances;
    if (!grade)
        return std::unexpected(grade.error());
    const auto loops = numberOption(parser, "loops", 0, 0, 100);
    if (!loops)
        return std::unexpected(loops.error());
    if (parser.isSet("contest") && *entrances != 0)
        return refuseValue(parser, "entrances", Cli::tr("none, because a contest maze has a closed border"));
    const bool hasGrade = parser.isSet("difficulty") && *grade < allDifficulties.size();
    return MazeRecipe{&mazeGenerators()[*algorithm], static_cast<int>(*loops), allEntrances[*entrances],
                      hasGrade ? std::optional(allDifficulties[*grade]) : std::nullopt,
                      parser.isSet("contest")};
}

} // namespace

QList<QCommandLineOption> mazeOptions()
{
    return {
        {"grid",
         Cli::tr("Maze: %1; the first by default.").arg(namesOf(allGrids(), &GridKind::name).join(", ")),
         "GRID"},
        {"grow-to", Cli::tr("Maze: the size of the last maze; those between grow evenly."), "WxH"},
        {"algorithm", Cli::tr("Maze: %1; the first by default.").arg(algorithmNames().join(", ")), "NAME"},
        {"loops", Cli::tr("Maze: the share of inner walls to remove afterwards, 0 to 100."), "PERCENT"},
        {"entrances",
         Cli::tr("Maze: %1; the first by default.").arg(namesOf(allEntrances, entrancesName).join(", ")),
         "WHERE"},
        {"mask", Cli::tr("Maze: fill the dark part of a picture, or the free cells of a maze."), "FILE"},
        {"text", Cli::tr("Maze: fill the letters of these words."), "WORDS"},
        {"shape", Cli::tr("Maze: fill one of these shapes: %1.").arg(figureNames().join(", ")), "NAME"},
        {"contest", Cli::tr("Maze: keep the rules of a micromouse contest.")},
    };
}

std::expected<BoardMaker, int> mazeRecipe(const QCommandLineParser& parser)
{
    const auto recipe = recipeOptionsOf(parser);
    if (!recipe)
        return std::unexpected(recipe.error());
    const auto ground = groundOf(parser);
    if (!ground)
        return std::unexpected(ground.error());
    const auto first = sizeOption(parser, "size", ground->usualSize, ground->isRound);
    const auto last = first ? sizeOption(parser, "grow-to", *first, ground->isRound) : first;
    if (!last)
        return std::unexpected(last.error());

    const auto make = [=, isRising = parser.value("difficulty").toLower()
                                     == "rising"](std::size_t index, std::size_t count, Random& random,
                                                  const Progress& progress) -> Result<Board> {
        const MazeSeries series{*recipe, *first, *last, count, isRising, ground->make};
        return series.make(index, random, progress);
    };
    return BoardMaker{
        Size{(first->width + last->width) / 2 + 2, (first->height + last->height) / 2 + 1}.area(), make};
}

} // namespace gridwright
