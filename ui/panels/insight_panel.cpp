#include "ui/panels/insight_panel.h"

#include "core/analysis.h"
#include "ui/document/messages.h"
#include "ui/editor/preferences.h"
#include "ui/editor/workbench.h"
#include "ui/panels/notice.h"
#include "ui/panels/panel_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace gridwright {
namespace {

/// The colours of the distance map, from the start to the furthest cell.
class HeatLegend : public QWidget {
public:
    explicit HeatLegend(const Workbench& bench) : m_bench(bench)
    {
        setObjectName("legend");
        setFixedHeight(fontMetrics().height() + 6);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_bench.preferences().theme();
        QLinearGradient ramp(0, 0, width(), 0);
        for (int step = 0; step <= 12; ++step)
            ramp.setColorAt(step / 12.0, theme.heatAt(static_cast<float>(step) / 12));
        QPainter painter(this);
        painter.fillRect(rect(), ramp);
        painter.setPen(theme.ink);
        const QRect inner = rect().adjusted(6, 0, -6, 0);
        painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter, InsightPanel::tr("start"));
        const Analysis* analysis = m_bench.analyst().result();
        if (const auto* maze = analysis ? std::get_if<MazeAnalysis>(&analysis->facts) : nullptr)
            painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter,
                             InsightPanel::tr("%Ln step(s)", nullptr, maze->flood.longestDistance()));
    }

private:
    const Workbench& m_bench;
};

} // namespace

InsightPanel::InsightPanel(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      m_bench(bench),
      m_verdict(new QLabel),
      m_details(new QLabel),
      m_legend(new HeatLegend(bench)),
      m_remark(new Notice(Notice::Form::Inset))
{
    m_verdict->setObjectName("verdict");
    m_verdict->setProperty("role", "heading");
    m_verdict->setWordWrap(true);
    m_details->setObjectName("verdictDetails");
    m_details->setProperty("role", "quiet");
    m_details->setWordWrap(true);
    m_remark->setObjectName("remark");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(3);
    auto* row = new QHBoxLayout;
    row->addWidget(m_verdict, 1);
    auto* menu = new QMenu(this);
    m_show = addHeadingButton(*row, tr("Show"), tr("Show this on the board"));
    m_show->setPopupMode(QToolButton::InstantPopup);
    m_show->setMenu(menu);
    layout->addLayout(row);
    layout->addWidget(m_details);
    layout->addWidget(m_legend);
    layout->addWidget(m_remark);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(&bench, &Workbench::changed, this, &InsightPanel::refresh);

    refresh();
}

void InsightPanel::refresh()
{
    const bool isHidden = m_bench.hidesAnswer();
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_details, m_show})
        part->setHidden(isHidden);
    if (isHidden) {
        m_verdict->clear();
        m_details->clear();
    } else if (const Analysis* analysis = m_bench.analyst().result()) {
        const Summary summary = summarize(*analysis);
        m_verdict->setText(capitalised(toQString(summary.verdict)));
        m_details->setText(toQString(summary.details));
    } else {
        const std::optional<Diagnostic>& problem = m_bench.analyst().problem();
        m_verdict->setText(problem ? toSentence(*problem) : tr("Analysing…"));
        m_details->setText(" ");
    }
    m_legend->setVisible(kindOf(m_bench.board()) == Kind::Maze && m_bench.overlays().distances);
    m_legend->update();
    showRemark();
}

void InsightPanel::showRemark()
{
    const Remark remark = m_bench.kit().remark ? m_bench.kit().remark(m_bench) : Remark{};
    m_remark->follow(Notice::Tone::Information, remark.text,
                     {remark.buttonText, [this, id = remark.commandId] { Q_EMIT commandRequested(id); }});
}

void InsightPanel::fillMenu(QMenu& menu)
{
    menu.clear();
    const auto add = [&menu](const QString& text, const QKeySequence& key, bool isChecked, auto act) {
        // The key is only named, because the menu bar's action has it.
        QAction* action = menu.addAction(text + '\t' + key.toString(QKeySequence::NativeText), &menu, act);
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    Preferences& preferences = m_bench.preferences();
    for (const OverlayInfo& overlay : m_bench.kit().overlays) {
        add(overlay.text, overlay.key, preferences.values().overlays.*overlay.flag, [&preferences, &overlay] {
            preferences.change(
                [&overlay](Preferences::Values& values) { overlay.toggleIn(values.overlays); });
        });
    }
    for (const ToolInfo& tool : m_bench.kit().tools) {
        if (tool.home != Home::MenuOnly)
            continue;
        menu.addSeparator();
        add(tool.text, tool.key, &tool == &m_bench.tool(), [this, &tool] {
            m_bench.chooseTool(&tool == &m_bench.tool() ? m_bench.kit().tools.front().id : tool.id);
        });
    }
}

} // namespace gridwright
