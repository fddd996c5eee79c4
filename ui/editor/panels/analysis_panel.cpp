#include "ui/editor/panels/analysis_panel.h"

#include "core/analysis.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/contest_checklist.h"
#include "ui/editor/panels/notice.h"
#include "ui/editor/panels/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace gridwright {
namespace {

/// While a puzzle is being solved, the verdict would give a wrong digit away.
Summary summaryForPlayer(const Analysis& analysis)
{
    const auto* sudoku = std::get_if<SudokuAnalysis>(&analysis.facts);
    if (!sudoku || !sudoku->difficultyOfGivens || sudoku->emptyCells == 0)
        return summarize(analysis);
    return {Message::tr("%n empty cell(s)", nullptr, sudoku->emptyCells),
            Message::tr("The puzzle is %1, with exactly one solution. F9 checks your digits.")
                .arg(describe(*sudoku->difficultyOfGivens))};
}

/// The colours of the distance map, from the start to the furthest cell.
class HeatLegend : public QWidget {
public:
    explicit HeatLegend(const TabModel& tab) : m_tab(tab)
    {
        setObjectName("legend");
        setFixedHeight(fontMetrics().height() + 6);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_tab.preferences().theme();
        QLinearGradient ramp(0, 0, width(), 0);
        for (int step = 0; step <= 12; ++step)
            ramp.setColorAt(step / 12.0, theme.heatAt(static_cast<float>(step) / 12));
        QPainter painter(this);
        painter.fillRect(rect(), ramp);
        painter.setPen(theme.ink);
        const QRect inner = rect().adjusted(6, 0, -6, 0);
        painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter, AnalysisPanel::tr("start"));
        const Analysis* analysis = m_tab.editor().analysis().result();
        if (const auto* maze = analysis ? std::get_if<MazeAnalysis>(&analysis->facts) : nullptr)
            painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter,
                             AnalysisPanel::tr("%Ln step(s)", nullptr, maze->flood.longestDistance()));
    }

private:
    const TabModel& m_tab;
};

} // namespace

AnalysisPanel::AnalysisPanel(TabModel& tab, QWidget* parent)
    : QWidget(parent),
      m_tab(tab),
      m_verdict(makeLabel("verdict", WidgetRole::Verdict)),
      m_details(makeLabel("verdictDetails", WidgetRole::Quiet)),
      m_legend(new HeatLegend(tab)),
      m_remark(new Notice(Notice::Form::Inset))
{
    m_remark->setObjectName("remark");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 2);
    layout->setSpacing(4);
    auto* row = new QHBoxLayout;
    row->addWidget(m_verdict, 1);
    auto* menu = new QMenu(this);
    m_show = addHeadingButton(*row, tr("Show"), tr("Show this on the board"));
    m_show->setPopupMode(QToolButton::InstantPopup);
    m_show->setMenu(menu);
    layout->addLayout(row);
    layout->addWidget(m_details);
    m_connect = addCommandButton(*layout, tr("Connect All Regions"), "connectRegions");
    m_removeLoops = addCommandButton(*layout, tr("Remove Loops"), "removeLoops");
    layout->addWidget(m_legend);
    layout->addWidget(m_remark);

    connect(menu, &QMenu::aboutToShow, this,
            [this, menu] { menu->addActions(window()->findChild<QMenu*>("showMenu")->actions()); });
    connect(&tab, &TabModel::changed, this, &AnalysisPanel::refresh);

    refresh();
}

void AnalysisPanel::refresh()
{
    // The best square is another question than the rook's answer, so it is told only beside its overlay.
    const bool isHidden =
        m_tab.hidesAnswer() || (m_tab.kind() == Kind::Rook && !m_tab.scene().overlays.squareCounts);
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_details, m_show})
        part->setHidden(isHidden);
    if (isHidden) {
        m_verdict->clear();
        m_details->clear();
        showRepairs(nullptr);
    } else if (const Analysis* analysis = m_tab.editor().analysis().result()) {
        const Summary summary = summaryForPlayer(*analysis);
        m_verdict->setText(capitalised(toQString(summary.verdict)));
        const auto* maze = std::get_if<MazeAnalysis>(&analysis->facts);
        const auto* sudoku = std::get_if<SudokuAnalysis>(&analysis->facts);
        // Beside walls and route, the route's figures stand above this panel.
        if (maze && m_tab.isInWallsView())
            m_details->setText(tr("%Ln dead end(s)", nullptr, maze->deadEnds));
        else if (!sudoku || sudoku->solutions.size() < 2)
            m_details->setText(toQString(summary.details));
        else if (m_tab.scene().overlays.differences)
            m_details->setText(toSentence(summary.details) + ' ' + tr("A box shows the digit of each."));
        else
            m_details->setText(" ");
        setTrouble(*m_verdict, summary.isTrouble);
        showRepairs(maze);
    } else {
        const std::optional<Diagnostic>& problem = m_tab.editor().analysis().problem();
        m_verdict->setText(problem ? toSentence(*problem) : tr("Analysing…"));
        m_details->setText(" ");
        setTrouble(*m_verdict, false);
        if (m_tab.kind() != Kind::Maze)
            showRepairs(nullptr);
    }
    m_legend->setVisible(m_tab.kind() == Kind::Maze && m_tab.scene().overlays.distances);
    m_legend->update();
    m_remark->follow(Notice::Tone::Information, m_tab.activity().remark());
}

void AnalysisPanel::showRepairs(const MazeAnalysis* maze)
{
    const bool hasChecklist = maze && m_tab.scene().showsBreaches;
    m_connect->setVisible(maze && !hasChecklist && maze->flood.regions() > 1);
    m_removeLoops->setVisible(maze && !hasChecklist && maze->loops() > 0);
    if (hasChecklist && !m_checklist)
        layout()->addWidget(m_checklist = new ContestChecklist(this));
    if (hasChecklist)
        m_checklist->follow(maze->breaches);
    if (m_checklist)
        m_checklist->setVisible(hasChecklist);
}

} // namespace gridwright
