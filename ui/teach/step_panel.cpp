#include "ui/teach/step_panel.h"

#include "ui/paint/icons.h"
#include "ui/panels/panel_parts.h"
#include "ui/support/messages.h"
#include "ui/teach/listing_view.h"
#include "ui/teach/playback.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace gridwright {
namespace {

/// Keeps room for some lines whatever it says, so that nothing jumps from step to step.
class SteadyLabel : public QLabel {
public:
    SteadyLabel(const QString& name, int lines) : m_lines(lines)
    {
        setObjectName(name);
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAlignment(Qt::AlignTop);
    }

    int heightForWidth(int /*width*/) const override { return sizeHint().height(); }
    QSize sizeHint() const override { return {100, m_lines * fontMetrics().lineSpacing() + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    int m_lines;
};

} // namespace

StepPanel::StepPanel(Playback& playback, const Preferences& preferences, QWidget* parent)
    : QWidget(parent),
      m_playback(playback),
      m_topic(new QComboBox),
      m_listing(new ListingView(preferences)),
      m_variables(new SteadyLabel("variables", 2)),
      m_why(new SteadyLabel("why", 3)),
      m_slider(new QSlider(Qt::Horizontal)),
      m_place(new QLabel),
      m_speed(new QComboBox)
{
    m_topic->setAccessibleName(tr("Algorithm"));
    m_topic->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_variables->setProperty("role", "quiet");
    m_why->setProperty("role", "heading");
    m_slider->setAccessibleName(tr("Step"));
    m_place->setProperty("role", "quiet");
    m_speed->setAccessibleName(tr("Speed"));
    for (const int steps : Playback::stepsPerSecond)
        m_speed->addItem(tr("%1/s").arg(steps));

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_topic, 1);
    addIconButton(*heading, "close", tr("Stop stepping (F6)"), [this] { Q_EMIT closeRequested(); });
    auto* controls = new QHBoxLayout;
    addIconButton(*controls, "back", tr("Back (Page Up)"),
                  [&playback] { playback.goTo(playback.index() - 1); });
    m_play =
        addIconButton(*controls, "play", tr("Play or pause (F7)"), [&playback] { playback.togglePlaying(); });
    addIconButton(*controls, "forward", tr("Forward (Page Down)"),
                  [&playback] { playback.goTo(playback.index() + 1); });
    controls->addWidget(m_place, 1, Qt::AlignCenter);
    controls->addWidget(m_speed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 10, 8);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(m_why);
    layout->addWidget(m_listing, 1);
    layout->addWidget(m_variables);
    layout->addWidget(m_slider);
    layout->addLayout(controls);

    connect(m_topic, &QComboBox::activated, this,
            [this](int index) { m_playback.setTopic(*m_topics.at(static_cast<std::size_t>(index))); });
    connect(m_speed, &QComboBox::activated, &playback, &Playback::setSpeed);
    connect(m_slider, &QSlider::valueChanged, &playback, &Playback::goTo);
    connect(&playback, &Playback::changed, this, &StepPanel::refresh);
    refresh();
}

void StepPanel::refresh()
{
    const Topic& topic = m_playback.topic();
    if (const std::vector<const Topic*> topics = topicsOf(topic.kind); topics != m_topics) {
        m_topics = topics;
        m_topic->clear();
        for (const Topic* each : topics)
            m_topic->addItem(toQString(each->title));
    }
    m_topic->setCurrentText(toQString(topic.title));

    const Step step = m_playback.step();
    QStringList variables;
    for (const std::string& text : step.variables)
        variables << toQString(text).replace(" = ", "\u00A0=\u00A0");
    m_listing->showLine(toQString(topic.listing), step.line);
    m_variables->setText(variables.join("     "));
    m_why->setText(toQString(step.why));

    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, std::max(m_playback.count() - 1, 0));
    m_slider->setValue(m_playback.index());
    m_place->setText(m_playback.count() > 0
                         ? tr("%L1 of %L2").arg(m_playback.index() + 1).arg(m_playback.count())
                         : QString());
    m_speed->setCurrentIndex(m_playback.speed());
    m_play->setIcon(themedIcon(m_playback.isPlaying() ? "pause" : "play"));
}

} // namespace gridwright
