#include "ui/robot/unknowns_dialog.h"

#include "core/homework/robot/unknown_words.h"
#include "core/programs/robot_programs.h"
#include "core/robot/exam/turning.h"
#include "core/support/messages.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/panels/parts.h"
#include "ui/editor/tab_page.h"
#include "ui/paint/icons.h"
#include "ui/robot/consent.h"
#include "ui/robot/robot_activity.h"
#include "ui/robot/unknowns_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

namespace gridwright {

namespace {

constexpr int mostShownValue = 150;

class UnknownsDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(UnknownsDialog)

public:
    UnknownsDialog(const Document& document, Sandbox sandbox, const Theme& theme, QWidget* parent)
        : FormDialog(tr("Unknowns of the Task"), parent),
          m_drawing(std::get<Maze>(document.board())),
          m_number(document.currentIndex() - document.taskIndex() + 1),
          m_task(document.task()),
          m_sandbox(sandbox),
          m_isUnasked(m_task.confirmedFor.empty() && !m_task.stretches && !m_task.solution.text.empty()),
          m_view(addBeside(new UnknownsView(theme))),
          m_stretches(addCheck(tr("The drawing is &one of many fields"), m_task.stretches || m_isUnasked)),
          m_border(
              addChoice(tr("&Border:"), {tr("Only if the solution meets it"),
                                         tr("None: the field is endless"), tr("All round the drawing")})),
          m_list(addField({}, new QListWidget)),
          m_least(addNumber(tr("&From:"), 1, mostShownValue, 1)),
          m_most(addNumber(tr("&To:"), 0, mostShownValue, 0)),
          m_shown(addNumber(tr("&Show at:"), 1, mostShownValue, 1)),
          m_remark(addField({}, makeLabel("unknownRemark"))),
          m_needsSameEnd(addCheck(tr("The robot must &end where the solution does"), m_task.needsSameEnd))
    {
        m_stretches->setObjectName("stretches");
        m_border->setCurrentIndex(static_cast<int>(m_task.border));
        m_list->setAccessibleName(tr("Unknowns; a ticked one may have any value in its range"));
        m_list->setMinimumWidth(330);
        m_most->setSpecialValueText(tr("No limit"));
        m_least->setObjectName("least");
        for (QSpinBox* bound : {m_least, m_most})
            bound->setKeyboardTracking(false);
        m_remark->setAlignment(Qt::AlignTop);
        m_remark->setFixedHeight(4 * fontMetrics().lineSpacing());
        m_needsSameEnd->setEnabled(!m_task.solution.text.empty());
        connectFields();
        m_view->showPicture({m_drawing});
        // There is nothing to confirm until the proposal is shown.
        allowOk(false);
        refit();
    }

    RobotTask task() const
    {
        RobotTask task = m_task;
        task.stretches = m_stretches->isChecked();
        task.border = static_cast<FieldBorder>(m_border->currentIndex());
        task.needsSameEnd = m_needsSameEnd->isChecked();
        return task;
    }

    /// The border is stated now, so that a run has it without trying the solution first.
    RobotTask confirmedTask() const
    {
        RobotTask confirmed = task();
        if (confirmed.stretches && m_model)
            confirmed.border = m_model->family.isEndless ? FieldBorder::Endless : FieldBorder::Closed;
        return confirmed;
    }

private:
    void connectFields()
    {
        connect(m_stretches, &QCheckBox::clicked, this, &UnknownsDialog::refit);
        connect(m_border, &QComboBox::activated, this, &UnknownsDialog::refit);
        connect(m_list, &QListWidget::currentRowChanged, this, &UnknownsDialog::showCurrent);
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            setFree(m_list->row(item), item->checkState() == Qt::Checked);
        });
        for (const QSpinBox* bound : {m_least, m_most})
            connect(bound, &QSpinBox::valueChanged, this, &UnknownsDialog::takeBounds);
        connect(m_shown, &QSpinBox::valueChanged, this, &UnknownsDialog::showField);
        connect(m_view, &UnknownsView::clicked, this, [this](int unknown) {
            m_list->setCurrentRow(unknown);
            m_list->item(unknown)->setCheckState(
                m_list->item(unknown)->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        });
        connect(m_view, &UnknownsView::dragged, this, [this](int unknown, int value) {
            m_list->setCurrentRow(unknown);
            m_shown->setValue(value);
        });
    }

    StatedRange& statedOf(int row)
    {
        const auto index = static_cast<std::size_t>(row);
        return m_task.unknowns
            .try_emplace(statedKeyOf(m_model->family.unknowns[index], m_number), m_model->ranges[index].range)
            .first->second;
    }

    void setFree(int row, bool isFree)
    {
        StatedRange& range = statedOf(row);
        range.isFixed = !isFree;
        range.isInsistedOn = isFree && m_model->ranges[static_cast<std::size_t>(row)].failsAt.has_value();
        refit();
    }

    void takeBounds()
    {
        StatedRange& range = statedOf(m_list->currentRow());
        const int drawn = m_model->family.unknowns[static_cast<std::size_t>(m_list->currentRow())].drawn;
        range.least = m_least->value();
        range.most = m_most->value() == 0 ? 0 : std::max(m_most->value(), drawn);
        refit();
    }

    void refit()
    {
        m_remark->setText(tr("Trying the solution…"));
        setTrouble(*m_remark, false);
        m_fitting.start(
            [drawing = m_drawing, number = m_number, task = task(),
             sandbox = m_sandbox](const Progress& progress) {
                return modelOf(drawing, number, task,
                               task.solution.text.empty()
                                   ? Solver()
                                   : solverOf(programOf(task.solution), sandbox, progress),
                               progress);
            },
            [this](Result<ExamModel> model) { takeModel(std::move(model)); });
    }

    void takeModel(Result<ExamModel> model)
    {
        allowOk(true);
        const int current = std::max(m_list->currentRow(), 0);
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_model = model ? std::optional(std::move(*model)) : std::nullopt;
        // A solution that fits only its drawing is no exam task.
        if (std::exchange(m_isUnasked, false) && (!m_model || m_model->fields.size() == 1))
            m_stretches->setChecked(false);
        if (!m_stretches->isChecked())
            m_model.reset();

        for (std::size_t index = 0; m_model && index < m_model->ranges.size(); ++index) {
            const Unknown& unknown = m_model->family.unknowns[index];
            auto* item = new QListWidgetItem(
                capitalised(toQString(nameOfUnknown(unknown.kind, letterOfUnknown(index, m_number)))),
                m_list);
            item->setCheckState(m_model->ranges[index].range.isFixed ? Qt::Unchecked : Qt::Checked);
            if (m_model->ranges[index].failsAt)
                item->setIcon(themedIcon("warning"));
        }
        m_list->setCurrentRow(std::min(current, m_list->count() - 1));
        m_list->setEnabled(m_list->count() > 0);
        m_border->setEnabled(m_stretches->isChecked());
        showCurrent();
        if (!model) {
            m_remark->setText(tr("The teacher's solution fails on the drawing.") + ' '
                              + toSentence(model.error()));
            setTrouble(*m_remark, true);
        }
    }

    void showCurrent()
    {
        const int row = m_list->currentRow();
        const QSignalBlocker quietLeast(m_least);
        const QSignalBlocker quietMost(m_most);
        const QSignalBlocker quietShown(m_shown);
        m_view->setCurrent(row);
        for (QSpinBox* number : {m_least, m_most, m_shown})
            number->setEnabled(row >= 0);
        m_remark->setText(tr("Programs are marked on the drawing alone."));
        if (row >= 0) {
            const UnknownRange& own = m_model->ranges[static_cast<std::size_t>(row)];
            const int drawn = m_model->family.unknowns[static_cast<std::size_t>(row)].drawn;
            m_least->setMaximum(drawn);
            m_least->setValue(own.range.least);
            m_most->setValue(own.range.most);
            m_least->setEnabled(!own.range.isFixed);
            m_most->setEnabled(!own.range.isFixed);
            m_shown->setValue(drawn);
            const QString advice = tr(
                "Programs are marked on %n field(s). Click a letter to fix or free it, and drag its handle to see another size.",
                nullptr, static_cast<int>(m_model->fields.size()));
            m_remark->setText(own.failsAt ? failureOfUnknown(own) : advice);
            setTrouble(*m_remark, own.failsAt.has_value());
        }
        showField();
    }

    std::vector<int> shownValues() const
    {
        std::vector<int> values = m_model->family.drawnValues();
        if (m_list->currentRow() >= 0)
            values =
                m_model->family.valuesWith(static_cast<std::size_t>(m_list->currentRow()), m_shown->value());
        return values;
    }

    /// The walls show at once, and the paint follows when the solution has run.
    void showField()
    {
        const std::optional<Stretch> stretch =
            m_model ? Stretch::of(m_model->family, shownValues()) : std::nullopt;
        if (m_model && !stretch)
            return;
        UnknownsView::Picture picture{stretch ? stretch->field() : m_drawing};
        for (std::size_t index = 0; stretch && index < m_model->ranges.size(); ++index) {
            const Unknown& unknown = m_model->family.unknowns[index];
            const int value = shownValues()[index];
            Dimension dimension = stretch->dimensions()[index];
            dimension.isFixed = m_model->ranges[index].range.isFixed;
            dimension.label =
                (unknown.kind == Unknown::Kind::Steps ? "× " : "") + letterOfUnknown(index, m_number);
            if (dimension.isFixed || value != unknown.drawn)
                dimension.label += '=' + std::to_string(value);
            picture.dimensions.push_back(dimension);
            picture.cellsPerUnit.push_back(std::max(along(unknown.step, unknown.axis), 1));
            picture.values.push_back(value);
        }
        m_view->showPicture(picture);
        m_painting.start(
            [field = picture.field, solution = programOf(m_task.solution),
             sandbox = m_sandbox](const Progress& progress) {
                return paintedCells(field, solverOf(solution, sandbox, progress)(field).state);
            },
            [this](const std::set<Cell>& painted) { m_view->showPaint(painted); });
    }

    Maze m_drawing;
    int m_number;
    RobotTask m_task;
    Sandbox m_sandbox;
    /// The teacher has never said whether the task has unknowns, so the proposal stands.
    bool m_isUnasked;
    std::optional<ExamModel> m_model;

    UnknownsView* m_view;
    QCheckBox* m_stretches;
    QComboBox* m_border;
    QListWidget* m_list;
    QSpinBox* m_least;
    QSpinBox* m_most;
    QSpinBox* m_shown;
    QLabel* m_remark;
    QCheckBox* m_needsSameEnd;
    BackgroundTask m_fitting;
    BackgroundTask m_painting;
};

} // namespace

bool stateUnknowns(TabPage& page)
{
    Document& document = page.document();
    Sandbox& sandbox = page.tab().activityAs<RobotActivity>()->sandbox();
    if (document.task().solution.language != RobotLanguage::Kumir && !obtainConsent(&page, sandbox))
        return false;
    UnknownsDialog dialog(document, sandbox, page.tab().preferences().theme(), &page);
    if (!dialog.ask())
        return false;
    RobotTask task = dialog.confirmedTask();
    task.confirmedFor = fingerprintOfDrawing(document.taskFields());
    document.setTask(UnknownsDialog::tr("State the Unknowns"), task);
    return true;
}

bool confirmUnknownsOnce(TabPage& page)
{
    const Document& document = page.document();
    if (!page.tab().activityAs<RobotActivity>() || document.task().solution.text.empty()
        || document.task().confirmedFor == fingerprintOfDrawing(document.taskFields()))
        return true;
    return stateUnknowns(page);
}

} // namespace gridwright
