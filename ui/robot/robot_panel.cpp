#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/icons.h"
#include "ui/robot/consent.h"
#include "ui/robot/program_editor.h"
#include "ui/robot/robot_activity.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>

namespace gridwright {

/// Stands beside a robot's field, with the program, the controls of its run, its variables and its output.
class RobotPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RobotPanel)
public:
    RobotPanel(RobotActivity& robot, QWidget* parent);

private:
    void addControls(QBoxLayout& layout);
    void followPreferences();
    void refresh();
    void showMoment();
    void showFindings();
    void showInput();

    RobotActivity& m_robot;
    QTabBar* m_programs;
    ProgramEditor* m_editor;
    QLabel* m_outcome;
    QLabel* m_variables;
    QLineEdit* m_input;
    QPlainTextEdit* m_output;
    QSlider* m_steps;
    QSlider* m_speed;
    QToolButton* m_play = nullptr;
    QPushButton* m_writeMoves = nullptr;
    QPushButton* m_reset = nullptr;
    QPushButton* m_handIn = nullptr;
    QWidgetList m_teachersParts;
};

RobotPanel::RobotPanel(RobotActivity& robot, QWidget* parent)
    : QWidget(parent),
      m_robot(robot),
      m_programs(new QTabBar),
      m_editor(new ProgramEditor),
      m_outcome(makeLabel("outcome", WidgetRole::Heading)),
      m_variables(makeLabel("variables", WidgetRole::Quiet)),
      m_input(new QLineEdit),
      m_output(new QPlainTextEdit),
      m_steps(new QSlider(Qt::Horizontal)),
      m_speed(new QSlider(Qt::Horizontal))
{
    m_programs->setObjectName("programs");
    m_programs->setAccessibleName(tr("Which program is shown"));
    m_programs->addTab(tr("Program"));
    m_programs->addTab(tr("Teacher's solution"));
    m_programs->setDrawBase(false);
    m_programs->setExpanding(false);
    m_outcome->setAlignment(Qt::AlignTop);
    m_input->setObjectName("input");
    m_input->setPlaceholderText(tr("Type the input, and press Enter"));
    m_input->setAccessibleName(m_input->placeholderText());
    m_output->setObjectName("output");
    m_output->setAccessibleName(tr("Output"));
    m_output->setReadOnly(true);
    m_output->setTabChangesFocus(true);
    m_output->setMaximumHeight(5 * fontMetrics().lineSpacing());

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_programs);
    heading->addStretch();
    addIconButton(*heading, "insert", tr("Insert a command (Ctrl+Space)"), "insertCommand");
    addIconButton(*heading, "open", tr("Open a program"), "openProgram");
    m_teachersParts << m_programs
                    << addIconButton(*heading, "close", tr("Put the robot away (F12)"), "endActivity");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 10, 8);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(m_editor, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_output, m_input, m_variables, m_outcome, m_steps})
        layout->addWidget(part);
    addControls(*layout);
    setFocusProxy(m_editor);

    connect(m_programs, &QTabBar::currentChanged, &robot, &RobotActivity::setEditsSolution);
    connect(m_editor, &ProgramEditor::edited, &robot, &RobotActivity::setText);
    connect(m_editor, &ProgramEditor::breakpointsChanged, &robot.player(), &RunPlayer::setBreakpoints,
            Qt::QueuedConnection);
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        m_robot.player().giveInput(m_input->text());
        m_input->clear();
    });
    connect(&robot.programCheck(), &ProgramCheck::changed, this, &RobotPanel::showFindings);
    connect(m_steps, &QSlider::valueChanged, &robot.player(), &RunPlayer::goTo);
    connect(m_speed, &QSlider::valueChanged, &robot.player(), &RunPlayer::setSpeed);
    connect(&robot, &RobotActivity::changed, this, &RobotPanel::refresh);
    connect(&robot, &RobotActivity::consentNeeded, this, [this](const std::function<void()>& retry) {
        m_robot.tab().commands().post(&m_robot, [&robot = m_robot, window = window(), retry] {
            if (obtainConsent(window, robot.sandbox()))
                retry();
        });
    });
    connect(&robot.tab().preferences(), &Preferences::changed, this, &RobotPanel::followPreferences);
    followPreferences();
    refresh();
    showFindings();
    for (const int line : robot.player().breakpoints())
        m_editor->toggleBreakpoint(line);
    // Esc leads out of the editor, where Tab indents.
    connect(m_editor, &ProgramEditor::escaped, this, [this] { triggerAction(*this, "switchFocus"); });
}

void RobotPanel::addControls(QBoxLayout& layout)
{
    m_steps->setAccessibleName(tr("Step"));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setRange(0, static_cast<int>(RunPlayer::stepsPerSecond.size()) - 1);
    m_speed->setPageStep(1);
    m_speed->setMaximumWidth(140);
    auto* controls = new QHBoxLayout;
    m_play = addIconButton(*controls, "play", tr("Run or pause (F7)"), "runRobot");
    addIconButton(*controls, "stop", tr("Stop (Shift+F7)"), "stopRobot");
    addIconButton(*controls, "back", tr("Back (Page Up)"), "back");
    addIconButton(*controls, "forward", tr("Forward (Page Down)"), "forward");
    m_reset = addCommandButton(*controls, tr("Reset"), "resetMouse");
    controls->addStretch();
    controls->addWidget(new QLabel(m_speed->accessibleName()));
    controls->addWidget(m_speed, 1);
    layout.addLayout(controls);

    auto* task = new QHBoxLayout;
    addCommandButton(*task, tr("Check"), "checkRobot");
    m_teachersParts << addCommandButton(*task, tr("Unknowns…"), "robotTask")
                    << addCommandButton(*task, tr("Mark a Class…"), "testFolder");
    m_handIn = addCommandButton(*task, tr("Hand In…"), "handIn");
    m_writeMoves = addCommandButton(layout, tr("Write the Moves as the Program"), "writeMoves");
    layout.addLayout(task);
}

void RobotPanel::followPreferences()
{
    const Preferences& preferences = m_robot.tab().preferences();
    m_editor->setLook(preferences.theme(), fixedFont(1.1));
    m_output->setFont(fixedFont());
}

void RobotPanel::refresh()
{
    const RunPlayer& player = m_robot.player();
    const QSignalBlocker quietTabs(m_programs);
    const QSignalBlocker quietSteps(m_steps);
    const QSignalBlocker quietSpeed(m_speed);
    m_programs->setCurrentIndex(m_robot.editsSolution() ? 1 : 0);
    m_editor->showProgram(m_robot.program());
    m_steps->setRange(0, player.lastStep());
    m_steps->setValue(player.step());
    m_steps->setEnabled(player.lastStep() > 0);
    m_speed->setValue(player.speed());
    m_play->setIcon(themedIcon(player.isPlaying() ? "pause" : "play"));
    m_writeMoves->setVisible(m_robot.hasMoves());
    m_handIn->setVisible(m_robot.isPupils());
    for (QWidget* part : std::as_const(m_teachersParts))
        part->setHidden(m_robot.isPupils());
    m_reset->setVisible(m_robot.hasReset());
    showInput();

    const RobotActivity::Outcome outcome = m_robot.outcome();
    m_outcome->setText(outcome.text.left(400));
    m_outcome->setMinimumHeight(2 * m_outcome->fontMetrics().lineSpacing());
    setTrouble(*m_outcome, outcome.isTrouble);
    showMoment();
}

void RobotPanel::showFindings()
{
    const ProgramCheck::Findings& found = m_robot.programCheck().findings();
    m_editor->markFaults(found.error, found.warnings);
}

void RobotPanel::showInput()
{
    const bool wantsInput = m_robot.player().wantsInput();
    if (wantsInput == !m_input->isHidden() && isVisible())
        return;
    if (m_input->hasFocus())
        m_editor->setFocus();
    m_input->setVisible(wantsInput);
    if (wantsInput)
        m_input->setFocus();
}

void RobotPanel::showMoment()
{
    const RobotRun& run = m_robot.player().run();
    const RobotState& state = m_robot.player().view().state;
    m_editor->markLine(m_robot.hasMoves() ? 0 : state.line, m_robot.troubleLine() > 0);

    QStringList lines;
    for (std::size_t depth = 0; depth < state.variables.size();
         depth = std::max(depth + 1, state.variables.size() - 1)) {
        for (const auto& [name, value] : state.variables[depth])
            lines << toQString(run.trace->textOf(name)) + "\u00A0=\u00A0"
                         + toQString(run.trace->textOf(value));
    }
    m_variables->setText(lines.join("     ").left(240));

    constexpr std::size_t mostShown = 4000;
    const std::string_view printed =
        std::string_view(run.output).substr(0, static_cast<std::size_t>(state.outputLength));
    QString text;
    // The warnings about a program in KuMir stand in its margin.
    const bool showsWarnings = m_robot.program().language != RobotLanguage::Kumir && !run.warnings.empty();
    if (showsWarnings) {
        for (const Diagnostic& warning : run.warnings)
            text += toSentence(warning) + '\n';
    }
    text += toQString(printed.substr(printed.size() - std::min(printed.size(), mostShown)));
    m_output->setVisible(!run.output.empty() || showsWarnings);
    if (text != m_output->toPlainText()) {
        m_output->setPlainText(text);
        m_output->moveCursor(QTextCursor::End);
    }
}

QWidget* RobotActivity::makePanel(QWidget* parent)
{
    return new RobotPanel(*this, parent);
}

} // namespace gridwright
