#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/lessons/listing_view.h"
#include "ui/lessons/steps.h"
#include "ui/paint/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace gridwright {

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

    void setLines(int lines)
    {
        if (std::exchange(m_lines, lines) != lines)
            updateGeometry();
    }

    int heightForWidth(int /*width*/) const override { return sizeHint().height(); }
    QSize sizeHint() const override { return {100, m_lines * fontMetrics().lineSpacing() + 2}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    int m_lines;
};

/// Shows the listing, the variables and the reason of the current step, and the controls.
class StepPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepPanel)

public:
    StepPanel(Steps& steps, const Preferences& preferences, QWidget* parent);

private:
    void refresh();

    Steps& m_steps;
    std::vector<const Topic*> m_topics;
    QComboBox* m_topic;
    ListingView* m_listing;
    QLabel* m_variables;
    SteadyLabel* m_why;
    QSlider* m_slider;
    QLabel* m_place;
    QComboBox* m_speed;
    QToolButton* m_back = nullptr;
    QToolButton* m_play = nullptr;
    QToolButton* m_forward = nullptr;
};

namespace {

} // namespace

StepPanel::StepPanel(Steps& steps, const Preferences& preferences, QWidget* parent)
    : QWidget(parent),
      m_steps(steps),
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
    setRole(*m_variables, WidgetRole::Variables);
    setRole(*m_why, WidgetRole::Heading);
    m_slider->setAccessibleName(tr("Step"));
    setRole(*m_place, WidgetRole::Quiet);
    m_speed->setAccessibleName(tr("Speed"));
    for (const int steps : Playback::stepsPerSecond)
        m_speed->addItem(tr("%L1/s").arg(steps));

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_topic, 1);
    addIconButton(*heading, "close", tr("Stop stepping (F6)"), "endActivity");
    auto* controls = new QHBoxLayout;
    m_back = addIconButton(*controls, "back", tr("Back (Page Up)"), "back");
    m_play = addIconButton(*controls, "play", tr("Play or pause (F7)"), "play");
    m_forward = addIconButton(*controls, "forward", tr("Forward (Page Down)"), "forward");
    controls->addWidget(m_place, 1, Qt::AlignCenter);
    controls->addWidget(m_speed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 10, 8);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(m_why);
    layout->addWidget(m_variables);
    layout->addWidget(m_listing, 1);
    layout->addWidget(m_slider);
    layout->addLayout(controls);

    connect(m_topic, &QComboBox::activated, this,
            [this](int index) { m_steps.setTopic(*m_topics.at(static_cast<std::size_t>(index))); });
    connect(m_speed, &QComboBox::activated, &steps.playback(), &Playback::setSpeed);
    connect(m_slider, &QSlider::valueChanged, &steps.playback(), &Playback::goTo);
    connect(&steps, &Steps::changed, this, &StepPanel::refresh);
    refresh();
}

void StepPanel::refresh()
{
    const Topic& topic = m_steps.topic();
    if (const std::vector<const Topic*> topics = topicsOf(m_steps.shownBoard()); topics != m_topics) {
        m_topics = topics;
        m_topic->clear();
        for (const Topic* each : topics)
            m_topic->addItem(toQString(each->title));
    }
    m_topic->setCurrentText(toQString(topic.title));

    const Step step = m_steps.step();
    QStringList variables;
    for (const std::string& text : step.variables)
        variables << toQString(text).replace(" = ", "\u00A0=\u00A0");
    m_listing->showLine(toQString(topic.listing), step.line);
    m_variables->setText(variables.join("     "));
    m_why->setLines(topic.id == "solution" ? 6 : 3);
    m_why->setText(toQString(step.why));

    const Playback& playback = m_steps.playback();
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, playback.lastStep());
    m_slider->setValue(playback.step());
    // At the ends, these two actions would go on to another board.
    m_back->setEnabled(playback.step() > 0);
    m_forward->setEnabled(playback.step() + 1 < m_steps.count());
    m_place->setText(m_steps.count() > 0 ? tr("%L1 of %L2").arg(playback.step() + 1).arg(m_steps.count())
                                         : QString());
    m_speed->setCurrentIndex(playback.speed());
    m_play->setIcon(themedIcon(playback.isPlaying() ? "pause" : "play"));
}

QWidget* Steps::makePanel(QWidget* parent)
{
    return new StepPanel(*this, tab().preferences(), parent);
}

} // namespace gridwright
