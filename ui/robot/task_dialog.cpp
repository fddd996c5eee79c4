#include "ui/robot/task_dialog.h"

#include "core/support/messages.h"
#include "ui/editor/model/document.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/board_painter.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>

namespace gridwright {
namespace {

constexpr QSize fieldThumbnail(150, 96);

/// Shows a field with the cells painted that a program has to paint.
Maze withTarget(TestField test)
{
    for (const Cell cell : test.target.painted)
        test.field.marks().floors.set(cell, {.painted = true});
    return std::move(test.field);
}

} // namespace

TaskDialog::TaskDialog(const Document& document, Sandbox sandbox, const Theme& theme, QWidget* parent)
    : FormDialog(tr("Fields of the Task"), parent),
      m_sandbox(sandbox),
      m_theme(theme),
      m_drawn(document.taskFields().begin(), document.taskFields().end()),
      m_task(document.task()),
      m_stretches(addCheck(tr("&Stretch: also test with shorter and longer walls"), m_task.stretches)),
      m_allowsLengthOne(addCheck(tr("A wall may be only &one cell long"), m_task.allowsLengthOne)),
      m_needsSameEnd(
          addCheck(tr("The robot must &end where the teacher's solution does"), m_task.needsSameEnd)),
      m_summary(addField({}, makeLabel("fieldSummary", WidgetRole::Quiet))),
      m_fields(addField({}, new QListWidget))
{
    m_stretches->setObjectName("stretches");
    m_fields->setAccessibleName(tr("Fields"));
    m_fields->setViewMode(QListView::IconMode);
    m_fields->setMovement(QListView::Static);
    m_fields->setResizeMode(QListView::Adjust);
    m_fields->setIconSize(fieldThumbnail);
    m_fields->setGridSize(fieldThumbnail + QSize(40, 30));
    m_fields->setMinimumSize(790, 240);
    m_summary->setFixedHeight(2 * fontMetrics().lineSpacing());
    connect(m_fields, &QListWidget::itemChanged, this, &TaskDialog::strike);
    connect(this, &FormDialog::edited, this, &TaskDialog::refresh);
    refresh();
}

RobotTask TaskDialog::task() const
{
    RobotTask task = m_task;
    task.stretches = m_stretches->isChecked();
    task.allowsLengthOne = m_allowsLengthOne->isChecked();
    task.needsSameEnd = m_needsSameEnd->isChecked();
    return task;
}

void TaskDialog::refresh()
{
    m_allowsLengthOne->setEnabled(m_stretches->isChecked());
    m_needsSameEnd->setEnabled(!m_task.solution.text.empty());
    m_summary->setText(tr("Running…"));
    RobotTask unstruck = task();
    unstruck.struck.clear();
    m_drawn.front().robot = StoredTask(unstruck);
    m_work.start(
        [drawn = m_drawn, sandbox = m_sandbox](const Progress& progress) {
            return RobotAssignment::make(drawn, {}, sandbox, progress);
        },
        [this](const Result<std::shared_ptr<const RobotAssignment>>& suite) { showFields(suite); });
}

void TaskDialog::showFields(const Result<std::shared_ptr<const RobotAssignment>>& suite)
{
    m_fields->clear();
    setTrouble(*m_summary, !suite);
    if (!suite) {
        m_summary->setText(toSentence(suite.error()));
        return;
    }
    m_summary->setText(
        tr("%n field(s), with the cells to paint in grey. Untick any that the task does not allow.", nullptr,
           static_cast<int>((*suite)->fields().size())));
    for (const TestField& each : (*suite)->fields()) {
        const QString size = QString("%1×%2").arg(each.field.size().width).arg(each.field.size().height);
        auto* item = new QListWidgetItem(QPixmap::fromImage(boardThumbnail(
                                             withTarget(each), m_theme, fieldThumbnail, devicePixelRatioF())),
                                         each.key.empty() ? tr("%1, drawn").arg(size) : size);
        item->setData(Qt::UserRole, toQString(each.key));
        if (!each.key.empty())
            item->setCheckState(m_task.struck.contains(each.key) ? Qt::Unchecked : Qt::Checked);
        m_fields->addItem(item);
    }
}

void TaskDialog::strike(const QListWidgetItem* item)
{
    const std::string key = item->data(Qt::UserRole).toString().toStdString();
    if (item->checkState() == Qt::Checked)
        m_task.struck.erase(key);
    else
        m_task.struck.insert(key);
}

} // namespace gridwright
