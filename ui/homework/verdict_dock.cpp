#include "ui/homework/verdict_dock.h"

#include "ui/editor/panels/parts.h"
#include "ui/homework/class_commands.h"
#include "ui/homework/verdict_table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeView>

namespace gridwright {
namespace {

void spanHeadings(QTreeView& rows, const GroupedVerdicts& shown)
{
    for (int row = 0; row < shown.rowCount(); ++row) {
        if (shown.rowOf(shown.index(row, 0)) < 0)
            rows.setFirstColumnSpanned(row, {}, true);
    }
}

QTreeView* makeVerdictRows(Classroom& room, GroupedVerdicts& shown)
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
    rows->header()->setSectionResizeMode(VerdictTable::Reason, QHeaderView::Stretch);
    rows->header()->setStretchLastSection(false);
    rows->header()->setSectionResizeMode(VerdictTable::Comment, QHeaderView::Interactive);
    rows->header()->setSectionResizeMode(VerdictTable::File, QHeaderView::Interactive);
    for (const int column : {VerdictTable::File, VerdictTable::Comment})
        rows->setColumnWidth(column, 15 * rows->fontMetrics().averageCharWidth());
    rows->header()->setMaximumSectionSize(32 * rows->fontMetrics().averageCharWidth());

    const auto open = [rows, &room, &shown](const QModelIndex& index) {
        room.workspace().commands().post(rows, [rows, &room, row = shown.rowOf(index)] {
            room.openReport(row, true);
            // The focus stays here, so that the arrow keys and Enter go on down the class.
            rows->setFocus();
        });
    };
    QObject::connect(rows, &QAbstractItemView::clicked, rows, open);
    QObject::connect(rows, &QAbstractItemView::activated, rows, open);
    QObject::connect(rows, &QAbstractItemView::doubleClicked, rows, [rows, &grading] {
        triggerAction(*rows, grading.work().reports.value(grading.currentRow()).ownWords.isEmpty()
                                 ? "changeMark"
                                 : "explainWords");
    });
    QObject::connect(&grading, &Grading::standingsChanged, rows,
                     [rows, &shown] { spanHeadings(*rows, shown); });
    spanHeadings(*rows, shown);
    QObject::connect(
        rows->selectionModel(), &QItemSelectionModel::currentRowChanged, &grading,
        [&grading, &shown](const QModelIndex& index) { grading.setCurrentRow(shown.rowOf(index)); });
    return rows;
}

/// Offers the causes of failure that the class has, and keeps the chosen one.
void listCauses(QComboBox& choice, const Grading& grading)
{
    const QVariant chosen = choice.currentData();
    choice.clear();
    choice.addItem(VerdictDock::tr("The whole class"), QString());
    for (const auto& [cause, pupils] : causesIn(grading.work()))
        choice.addItem(VerdictDock::tr("%n pupil(s): %1", nullptr, pupils).arg(cause), cause);
    choice.setCurrentIndex(std::max(choice.findData(chosen), 0));
}

QString summaryOf(const Grading& grading)
{
    const ClassWork& work = grading.work();
    if (grading.isRunning() || work.reports.size() < work.rowCount())
        return VerdictDock::tr("Tested: %1 of %2.").arg(work.reports.size()).arg(work.rowCount());
    const QList<PupilResult>& pupils = grading.standings().pupils;
    return VerdictDock::tr("Pupils with a mark: %1 of %2.")
        .arg(std::ranges::count_if(pupils, &PupilResult::hasMark))
        .arg(pupils.size());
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
    auto* shown = new GroupedVerdicts(grading, this);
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
    QPushButton* mend = makeActionButton(tr("Mend…"), "mendProgram");
    QPushButton* explain = makeActionButton(tr("Which Is Which…"), "explainWords");
    auto* again = new QPushButton;
    auto* save = new QPushButton(tr("Save the Results"));
    save->setMenu(new QMenu(save));
    for (const char* id : {"exportGradebook", "exportFeedback", "exportVerdicts"})
        save->menu()->addAction(mainWindow.findChild<QAction*>(id));
    QTreeView* rows = makeVerdictRows(room, *shown);

    auto* bar = new QHBoxLayout;
    for (QWidget* part :
         std::initializer_list<QWidget*>{summary, progress, causes, explain, mend, mark, again, save})
        bar->addWidget(part, part == summary ? 1 : 0);
    setFeatures(DockWidgetClosable);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(8, 2, 10, 4);
    layout->addLayout(bar);
    layout->addWidget(rows);

    const auto filter = [shown, causes, rows] {
        shown->showCause(causes->currentData().toString());
        spanHeadings(*rows, *shown);
    };
    const auto refresh = [=, this, &grading] {
        const ClassWork& work = grading.work();
        const int row = grading.currentRow();
        setWindowTitle(work.title().replace('&', "&&"));
        summary->setText(summaryOf(grading));
        progress->setRange(0, work.rowCount() > 1 ? work.rowCount() : 0);
        progress->setValue(static_cast<int>(work.reports.size()));
        progress->setVisible(grading.isRunning());
        listCauses(*causes, grading);
        causes->setVisible(!grading.isRunning() && work.rowCount() > 1 && causes->count() > 1);
        causes->view()->setMinimumWidth(causes->view()->sizeHintForColumn(0) + 30);
        rows->setColumnHidden(VerdictTable::Comment, std::ranges::all_of(work.book.decisions.notes,
                                                                         &QString::isEmpty, &Note::comment));
        rows->setColumnHidden(VerdictTable::Task, work.tasks().size() == 1);
        mark->setEnabled(row >= 0);
        explain->setVisible(hasOwnWords(grading));
        mend->setVisible(canBeMended(grading) && explain->isHidden()
                         && (!work.reports.value(row).percent || !work.noteOn(row).mended.isEmpty()));
        again->setText(grading.isRunning() ? tr("Cancel") : tr("Test Again"));
        save->setEnabled(!grading.isRunning() && work.reports.size() == work.rowCount());
    };
    connect(&grading, &Grading::changed, this, refresh);
    connect(&grading, &Grading::started, this, [causes, filter] {
        causes->setCurrentIndex(0);
        filter();
    });
    connect(causes, &QComboBox::activated, this, filter);
    connect(again, &QPushButton::clicked, this, [this, &grading] {
        if (grading.isRunning())
            grading.cancel();
        else
            triggerAction(*this, "testAgain");
    });
    connect(qApp, &QApplication::focusChanged, this, [this, &room](QWidget* /*old*/, QWidget* now) {
        // A menu or a dialog takes the keyboard only for a while.
        if (now && now->window() == window() && !qobject_cast<QMenuBar*>(now))
            room.workspace().setHistoryInFocus(isAncestorOf(now) ? &room.grading() : nullptr);
    });
    refresh();
}

} // namespace gridwright
