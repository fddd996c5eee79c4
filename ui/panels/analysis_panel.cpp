#include "ui/panels/analysis_panel.h"

#include "core/analysis.h"
#include "ui/editor/board_editor.h"
#include "ui/model/preferences.h"
#include "ui/panels/notice.h"
#include "ui/panels/panel_parts.h"
#include "ui/support/messages.h"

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
    explicit HeatLegend(const BoardEditor& editor) : m_editor(editor)
    {
        setObjectName("legend");
        setFixedHeight(fontMetrics().height() + 6);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_editor.preferences().theme();
        QLinearGradient ramp(0, 0, width(), 0);
        for (int step = 0; step <= 12; ++step)
            ramp.setColorAt(step / 12.0, theme.heatAt(static_cast<float>(step) / 12));
        QPainter painter(this);
        painter.fillRect(rect(), ramp);
        painter.setPen(theme.ink);
        const QRect inner = rect().adjusted(6, 0, -6, 0);
        painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter, AnalysisPanel::tr("start"));
        const Analysis* analysis = m_editor.analysis().result();
        if (const auto* maze = analysis ? std::get_if<MazeAnalysis>(&analysis->facts) : nullptr)
            painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter,
                             AnalysisPanel::tr("%Ln step(s)", nullptr, maze->flood.longestDistance()));
    }

private:
    const BoardEditor& m_editor;
};

} // namespace

AnalysisPanel::AnalysisPanel(BoardEditor& editor, QWidget* parent)
    : QWidget(parent),
      m_editor(editor),
      m_verdict(new QLabel),
      m_details(new QLabel),
      m_legend(new HeatLegend(editor)),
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
    connect(&editor, &BoardEditor::changed, this, &AnalysisPanel::refresh);

    refresh();
}

void AnalysisPanel::refresh()
{
    const bool isHidden = m_editor.hidesAnswer();
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_details, m_show})
        part->setHidden(isHidden);
    if (isHidden) {
        m_verdict->clear();
        m_details->clear();
    } else if (const Analysis* analysis = m_editor.analysis().result()) {
        const Summary summary = summarize(*analysis);
        m_verdict->setText(capitalised(toQString(summary.verdict)));
        m_details->setText(toQString(summary.details));
    } else {
        const std::optional<Diagnostic>& problem = m_editor.analysis().problem();
        m_verdict->setText(problem ? toSentence(*problem) : tr("Analysing…"));
        m_details->setText(" ");
    }
    m_legend->setVisible(kindOf(m_editor.board()) == Kind::Maze && m_editor.overlays().distances);
    m_legend->update();
    showRemark();
}

void AnalysisPanel::showRemark()
{
    const Remark remark = m_editor.toolset().remark ? m_editor.toolset().remark(m_editor) : Remark{};
    m_remark->follow(Notice::Tone::Information, remark.text,
                     {remark.buttonText, [this, id = remark.commandId] { Q_EMIT commandRequested(id); }});
}

void AnalysisPanel::fillMenu(QMenu& menu)
{
    menu.clear();
    const auto add = [&menu](const QString& text, const QKeySequence& key, bool isChecked, auto act) {
        // The key is only named, because the menu bar's action has it.
        QAction* action = menu.addAction(text + '\t' + key.toString(QKeySequence::NativeText), &menu, act);
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    Preferences& preferences = m_editor.preferences();
    for (const OverlayInfo& overlay : m_editor.toolset().overlays) {
        add(overlay.text, overlay.key, preferences.values().overlays.*overlay.flag, [&preferences, &overlay] {
            preferences.change(
                [&overlay](Preferences::Values& values) { overlay.toggleIn(values.overlays); });
        });
    }
    for (const ToolInfo& tool : m_editor.toolset().tools) {
        if (tool.placement != ButtonPlacement::MenuOnly)
            continue;
        menu.addSeparator();
        add(tool.text, tool.key, &tool == &m_editor.tool(), [this, &tool] {
            m_editor.chooseTool(&tool == &m_editor.tool() ? m_editor.toolset().tools.front().id : tool.id);
        });
    }
}

} // namespace gridwright
