#include "ui/editor/panels/route_panel.h"

#include "core/analysis.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/analysis_panel.h"
#include "ui/editor/panels/parts.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridwright {

RoutePanel::RoutePanel(TabModel& tab, QWidget* parent)
    : QWidget(parent),
      m_tab(tab),
      m_grade(makeLabel("grade", WidgetRole::Headline)),
      m_route(makeLabel("routeFigures", WidgetRole::Quiet)),
      m_tuning(new QWidget)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 10, 10);
    layout->setSpacing(6);
    addIconButton(*addHeading(*layout, tr("Difficulty")), "close", tr("Close the side panel (Ctrl+B)"),
                  "sidePanel");
    auto* buttons = new QHBoxLayout(m_tuning);
    buttons->setContentsMargins(0, 2, 0, 8);
    addCommandButton(*buttons, tr("Make Easier"), "easier");
    addCommandButton(*buttons, tr("Make Harder"), "harder");
    for (QWidget* part : std::initializer_list<QWidget*>{m_grade, m_route, m_tuning, new AnalysisPanel(tab)})
        layout->addWidget(part);
    layout->addStretch();
    connect(&tab, &TabModel::changed, this, &RoutePanel::refresh);
    refresh();
}

void RoutePanel::refresh()
{
    if (!m_tab.isInWallsView())
        return;
    const Analysis* analysis = m_tab.hidesAnswer() ? nullptr : m_tab.editor().analysis().result();
    const auto* facts = analysis ? &std::get<MazeAnalysis>(analysis->facts) : nullptr;
    m_tuning->setEnabled(facts && facts->routeSteps);
    setTrouble(*m_grade, facts && !facts->routeSteps);
    if (!facts) {
        m_grade->setText(m_tab.hidesAnswer() ? "?" : "…");
        m_route->setText(" ");
    } else if (facts->routeSteps) {
        m_grade->setText(capitalised(toQString(describe(facts->figures.difficulty()))));
        m_route->setText(tr("The route has %1, %2 and %3.")
                             .arg(tr("%Ln step(s)", nullptr, *facts->routeSteps),
                                  tr("%Ln turn(s)", nullptr, facts->figures.turns),
                                  tr("%Ln fork(s)", nullptr, facts->figures.forks)));
    } else {
        m_grade->setText(tr("No route"));
        m_route->setText(tr("Walls keep the start from the goal."));
    }
    setAccessibleDescription(m_grade->text() + ". " + m_route->text());
}

} // namespace gridwright
