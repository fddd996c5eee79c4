#include "core/support/messages.h"
#include "ui/editor/activities/comparison.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridwright {

/// Counts the walls in which two mazes differ, and sets their figures side by side.
class ComparisonPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ComparisonPanel)
public:
    ComparisonPanel(Comparison& comparison, QWidget* parent);
};

namespace {

QStringList figureNames()
{
    return {ComparisonPanel::tr("Difficulty"), ComparisonPanel::tr("Route"),     ComparisonPanel::tr("Turns"),
            ComparisonPanel::tr("Forks"),      ComparisonPanel::tr("Dead ends"), ComparisonPanel::tr("Loops"),
            ComparisonPanel::tr("Regions")};
}

/// The figures in the order of their names; none while the analysis is not ready.
QStringList figuresIn(const Analysis* analysis)
{
    if (!analysis)
        return {};
    const auto& maze = std::get<MazeAnalysis>(analysis->facts);
    const auto number = [](int value) { return QLocale().toString(value); };
    const QStringList route =
        maze.routeSteps
            ? QStringList{toQString(describe(maze.figures.difficulty())), number(*maze.routeSteps),
                          number(maze.figures.turns), number(maze.figures.forks)}
            : QStringList(4, "—");
    return route + QStringList{number(maze.deadEnds), number(maze.loops()), number(maze.flood.regions())};
}

QString tableOf(const Comparison& comparison)
{
    const QStringList own = figuresIn(comparison.editor().analysis().result());
    const QStringList other = figuresIn(comparison.other().analysis.get());
    const auto row = [](const QString& name, const QString& first, const QString& second) {
        return QString(
                   first == second
                       ? "<tr><td>%1</td><td align='right'>%2</td><td align='right'>%3</td></tr>"
                       : "<tr><td>%1</td><td align='right'><b>%2</b></td><td align='right'><b>%3</b></td></tr>")
            .arg(name, first, second);
    };
    QString rows = row({}, ComparisonPanel::tr("This maze"), ComparisonPanel::tr("The other"));
    for (qsizetype index = 0; const QString& name : figureNames()) {
        rows += row(name, own.value(index, "…"), other.value(index));
        ++index;
    }
    return "<table width='100%' cellpadding='2'>" + rows + "</table>";
}

} // namespace

ComparisonPanel::ComparisonPanel(Comparison& comparison, QWidget* parent) : QWidget(parent)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 10, 10);
    addIconButton(*addHeading(*layout, tr("Comparison")), "close", tr("Stop comparing (Esc)"), "endActivity");
    QLabel* changes = makeLabel("changes");
    changes->setTextFormat(Qt::PlainText);
    QLabel* figures = makeLabel("figures", WidgetRole::Card);
    figures->setTextFormat(Qt::RichText);
    layout->addWidget(changes);
    layout->addWidget(figures);
    layout->addStretch();

    const auto refresh = [=, &comparison] {
        const QStringList lines{tr("Against %1:").arg(comparison.other().name),
                                tr("%Ln wall(s) opened, dotted in orange", nullptr, comparison.opened()),
                                tr("%Ln wall(s) closed, drawn in blue", nullptr, comparison.closed())};
        changes->setText(lines.join('\n'));
        figures->setText(comparison.tab().hidesAnswer() ? QString() : tableOf(comparison));
    };
    connect(&comparison.tab(), &TabModel::changed, this, refresh);
    refresh();
}

QWidget* Comparison::makePanel(QWidget* parent)
{
    return new ComparisonPanel(*this, parent);
}

} // namespace gridwright
