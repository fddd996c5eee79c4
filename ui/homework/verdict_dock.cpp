#include "ui/homework/verdict_dock.h"

#include "core/homework/reports.h"
#include "ui/editor/panels/parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QProgressBar>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace gridwright {
namespace {

QTreeView* makeVerdictRows(Classroom& room, QSortFilterProxyModel& shown)
{
    Grading& grading = room.grading();
    auto* rows = new QTreeView;
    setRole(*rows, WidgetRole::Table);
    rows->setModel(&shown);
    rows->setAccessibleName(VerdictDock::tr("Verdicts"));
    rows->setRootIsDecorated(false);
    rows->setUniformRowHeights(true);
    rows->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    rows->setMinimumHeight(3 * rows->fontMetrics().height());
    rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    rows->header()->setSectionResizeMode(Grading::Reason, QHeaderView::Stretch);
    rows->header()->setStretchLastSection(false);
    rows->header()->setSectionResizeMode(Grading::Comment, QHeaderView::Interactive);
    rows->header()->setSectionResizeMode(Grading::File, QHeaderView::Interactive);
    for (const int column : {Grading::File, Grading::Comment})
        rows->setColumnWidth(column, 15 * rows->fontMetrics().averageCharWidth());
    rows->header()->setMaximumSectionSize(32 * rows->fontMetrics().averageCharWidth());

    const auto open = [rows, &room, &shown](const QModelIndex& index) {
        room.workspace().commands().post(rows, [rows, &room, row = shown.mapToSource(index).row()] {
            if (room.grading().reports().contains(row))
                room.openReport(room.grading().reports()[row], true);
            // The focus stays here, so that the arrow keys and Enter go on down the class.
            rows->setFocus();
        });
    };
    QObject::connect(rows, &QAbstractItemView::clicked, rows, open);
    QObject::connect(rows, &QAbstractItemView::activated, rows, open);
    QObject::connect(rows, &QAbstractItemView::doubleClicked, rows,
                     [rows] { triggerAction(*rows, "changeMark"); });
    QObject::connect(rows->selectionModel(), &QItemSelectionModel::currentRowChanged, &grading,
                     [&grading, &shown](const QModelIndex& index) {
                         grading.setCurrentRow(shown.mapToSource(index).row());
                     });
    return rows;
}

/// Offers the causes of failure that the class has, and keeps the chosen one.
void listCauses(QComboBox& choice, const Grading& grading)
{
    const QVariant chosen = choice.currentData();
    choice.clear();
    choice.addItem(VerdictDock::tr("The whole class"), QString());
    for (const auto& [cause, pupils] : causesIn(grading.reports().values()))
        choice.addItem(VerdictDock::tr("%n pupil(s): %1", nullptr, pupils).arg(cause), cause);
    choice.setCurrentIndex(std::max(choice.findData(chosen), 0));
}

QString summaryOf(const Grading& grading)
{
    const auto countOf = [&grading](Verdict verdict) {
        return std::ranges::count(grading.reports(), verdict, &Report::verdict);
    };
    const auto unmarked = std::ranges::count_if(grading.reports(), [&grading](const Report& each) {
        return grading.job().book.markOf(each).isEmpty();
    });
    const QString tested = VerdictDock::tr("Tested: %1 of %2. Passed: %3.")
                               .arg(grading.reports().size())
                               .arg(grading.rowCount())
                               .arg(countOf(Verdict::Passed));
    return unmarked == 0 ? tested : tested + ' ' + VerdictDock::tr("Without a mark: %1.").arg(unmarked);
}

QPushButton* makeActionButton(const QString& text, const QString& actionId)
{
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button,
                     [button, actionId] { triggerAction(*button, actionId); });
    return button;
}

} // namespace

VerdictDock::VerdictDock(Classroom& room, const QWidget& mainWindow)
{
    Grading& grading = room.grading();
    auto* shown = new QSortFilterProxyModel(this);
    shown->setSourceModel(&grading);
    shown->setFilterRole(Grading::causeRole);
    auto* summary = new QLabel;
    summary->setObjectName("verdictSummary");
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* progress = new QProgressBar;
    progress->setMaximumWidth(200);
    auto* causes = new QComboBox;
    causes->setObjectName("causes");
    causes->setAccessibleName(tr("Show the pupils with this fault"));
    causes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    causes->setMinimumContentsLength(22);
    QPushButton* mark = makeActionButton(tr("Mark…"), "changeMark");
    auto* again = new QPushButton;
    auto* save = new QPushButton(tr("Save the Results"));
    save->setMenu(new QMenu(save));
    for (const char* id : {"exportGradebook", "exportFeedback", "exportVerdicts"})
        save->menu()->addAction(mainWindow.findChild<QAction*>(id));
    QTreeView* rows = makeVerdictRows(room, *shown);

    auto* bar = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{summary, progress, causes, mark, again, save})
        bar->addWidget(part, part == summary ? 1 : 0);
    setFeatures(DockWidgetClosable);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(8, 2, 10, 4);
    layout->addLayout(bar);
    layout->addWidget(rows);

    const auto filter = [shown, causes] {
        const QString cause = causes->currentData().toString();
        shown->setFilterRegularExpression(
            cause.isEmpty() ? cause : QRegularExpression::anchoredPattern(QRegularExpression::escape(cause)));
    };
    const auto refresh = [=, this, &grading] {
        const Grading::Job& job = grading.job();
        const QStringList titles{tr("Solutions for the maze"), tr("Solutions for the rook"),
                                 tr("Solutions for the sudoku")};
        setWindowTitle(job.suite.robot ? tr("Programs for the robot")
                                       : titles.at(static_cast<int>(job.suite.exercise->kind)));
        summary->setText(summaryOf(grading));
        progress->setRange(0, grading.rowCount() > 1 ? grading.rowCount() : 0);
        progress->setValue(static_cast<int>(grading.reports().size()));
        progress->setVisible(grading.isRunning());
        listCauses(*causes, grading);
        causes->setVisible(!grading.isRunning() && grading.rowCount() > 1 && causes->count() > 1);
        causes->view()->setMinimumWidth(causes->view()->sizeHintForColumn(0) + 30);
        rows->setColumnHidden(Grading::Comment,
                              std::ranges::all_of(job.book.notes, &QString::isEmpty, &Note::comment));
        mark->setEnabled(grading.reports().contains(grading.currentRow()));
        again->setText(grading.isRunning() ? tr("Cancel") : tr("Test Again"));
        save->setEnabled(!grading.isRunning() && !grading.reports().isEmpty());
    };
    connect(&grading, &Grading::changed, this, refresh);
    connect(&grading, &Grading::started, this, [causes, filter] {
        causes->setCurrentIndex(0);
        filter();
    });
    connect(causes, &QComboBox::activated, this, filter);
    connect(again, &QPushButton::clicked, this,
            [this, &grading] { grading.isRunning() ? grading.cancel() : triggerAction(*this, "testAgain"); });
    connect(qApp, &QApplication::focusChanged, this, [this, &room](QWidget* /*old*/, QWidget* now) {
        // A menu or a dialog takes the keyboard only for a while.
        if (now && now->window() == window() && !qobject_cast<QMenuBar*>(now))
            room.workspace().setHistoryInFocus(isAncestorOf(now) ? &room.grading() : nullptr);
    });
    refresh();
}

} // namespace gridwright
