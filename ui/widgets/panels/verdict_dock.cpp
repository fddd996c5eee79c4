#include "ui/widgets/panels/verdict_dock.h"

#include "ui/model/workspace.h"
#include "ui/widgets/panels/panel_parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeView>

namespace gridwright {
namespace {

QTreeView* makeVerdictRows(Workspace& workspace)
{
    auto* rows = new QTreeView;
    rows->setModel(&workspace.grading());
    rows->setAccessibleName(VerdictDock::tr("Verdicts"));
    rows->setRootIsDecorated(false);
    rows->setUniformRowHeights(true);
    rows->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    rows->setMinimumHeight(3 * rows->fontMetrics().height());
    rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows->header()->setSectionResizeMode(3, QHeaderView::Stretch);
    const auto open = [rows, &workspace](const QModelIndex& index) {
        workspace.commands().post(rows, [rows, &workspace, row = index.row()] {
            if (workspace.grading().reports().contains(row))
                workspace.openReport(workspace.grading().reports()[row], true);
            // The focus stays here, so that the arrow keys and Enter go on down the class.
            rows->setFocus();
        });
    };
    QObject::connect(rows, &QAbstractItemView::clicked, rows, open);
    QObject::connect(rows, &QAbstractItemView::activated, rows, open);
    return rows;
}

QLineEdit* makeFunctionField(Grading& grading)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(VerdictDock::tr("Function to call"));
    field->setToolTip(VerdictDock::tr("Needed only if the wrong one of a Python file's functions is called"));
    field->setAccessibleName(field->placeholderText());
    field->setFixedWidth(field->fontMetrics().horizontalAdvance(field->placeholderText()) + 24);
    QObject::connect(field, &QLineEdit::textEdited, &grading,
                     [&grading](const QString& name) { grading.setFunction(name.trimmed()); });
    QObject::connect(field, &QLineEdit::returnPressed, field,
                     [field] { triggerAction(*field, "testAgain"); });
    return field;
}

} // namespace

VerdictDock::VerdictDock(Workspace& workspace)
{
    Grading& grading = workspace.grading();
    auto* summary = new QLabel;
    summary->setObjectName("verdictSummary");
    auto* progress = new QProgressBar;
    progress->setMaximumWidth(200);
    QLineEdit* function = makeFunctionField(grading);
    auto* again = new QPushButton;
    auto* save = new QPushButton(tr("Export CSV…"));
    QTreeView* rows = makeVerdictRows(workspace);

    auto* bar = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{summary, progress, function, again, save})
        bar->addWidget(part, part == summary ? 1 : 0);
    setFeatures(DockWidgetClosable);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(8, 2, 10, 4);
    layout->addLayout(bar);
    layout->addWidget(rows);

    const auto refresh = [=, this, &grading] {
        const QStringList titles{tr("Solutions for the maze"), tr("Solutions for the rook"),
                                 tr("Solutions for the sudoku")};
        setWindowTitle(grading.job().suite.robot
                           ? tr("Programs for the robot")
                           : titles.at(static_cast<int>(grading.job().suite.exercise->kind)));
        const QMap<int, Report>& reports = grading.reports();
        const auto passed = std::ranges::count(reports, Verdict::Passed, &Report::verdict);
        summary->setText(
            tr("Tested: %1 of %2. Passed: %3.").arg(reports.size()).arg(grading.rowCount()).arg(passed));
        progress->setRange(0, grading.rowCount() > 1 ? grading.rowCount() : 0);
        progress->setValue(static_cast<int>(reports.size()));
        progress->setVisible(grading.isRunning());
        function->setHidden(grading.isRunning() || grading.job().suite.robot);
        function->setText(grading.job().solutions.front().function);
        again->setText(grading.isRunning() ? tr("Cancel") : tr("Test Again"));
        save->setEnabled(!grading.isRunning() && !reports.isEmpty());
    };
    connect(&grading, &Grading::changed, this, refresh);
    connect(save, &QPushButton::clicked, this, [this] { triggerAction(*this, "exportVerdicts"); });
    connect(again, &QPushButton::clicked, this,
            [this, &grading] { grading.isRunning() ? grading.cancel() : triggerAction(*this, "testAgain"); });
    refresh();
}

} // namespace gridwright
