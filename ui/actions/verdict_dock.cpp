#include "ui/actions/verdict_dock.h"

#include "core/answer.h"
#include "ui/actions/questions.h"
#include "ui/actions/recent_files.h"
#include "ui/actions/save_dialog.h"
#include "ui/editor/job.h"
#include "ui/editor/toolset.h"
#include "ui/files/files.h"
#include "ui/platform/sandbox.h"
#include "ui/support/messages.h"
#include "ui/teach/tutor.h"
#include "ui/teach/verdict_table.h"
#include "ui/workspace/workspace.h"

#include <QFileDialog>
#include <QMainWindow>

namespace gridwright {

VerdictDock& VerdictDock::of(Workspace& workspace)
{
    auto* dock = workspace.window()->findChild<VerdictDock*>();
    return dock ? *dock : *new VerdictDock(workspace);
}

VerdictDock::VerdictDock(Workspace& workspace)
    : m_workspace(workspace), m_table(new VerdictTable), m_folder(recentFolder())
{
    setFeatures(DockWidgetClosable);
    setWidget(m_table);
    mainWindow().addDockWidget(Qt::BottomDockWidgetArea, this);
    hide();
    connect(m_table, &VerdictTable::reportChosen, this, &VerdictDock::open);
    connect(m_table, &VerdictTable::passed, this, [this](const Report& report) {
        if (Review* review = watcherOf(report.solution))
            review->showPass(report.total);
    });
    connect(m_table, &VerdictTable::exportRequested, this, &VerdictDock::exportCsv);
}

QMainWindow& VerdictDock::mainWindow() const
{
    return *static_cast<QMainWindow*>(m_workspace.window());
}

QString VerdictDock::forExercise(const QString& title) const
{
    return title + ": " + toolsetOf(kindOf(m_workspace.page().document().board())).title;
}

void VerdictDock::testAgain()
{
    show();
    m_table->run();
}

void VerdictDock::testProgram()
{
    if (const QString path =
            QFileDialog::getOpenFileName(&m_workspace, forExercise(tr("Test a Program")), m_folder);
        !path.isEmpty())
        test(path, QFileInfo(path).path());
}

void VerdictDock::testFolder()
{
    if (const QString path = QFileDialog::getExistingDirectory(
            &m_workspace, forExercise(tr("Test a Folder of Solutions")), m_folder);
        !path.isEmpty())
        test(path, path);
}

void VerdictDock::test(const QString& path, const QString& folder)
{
    DocumentPage& page = m_workspace.page();
    const Kind kind = kindOf(page.document().board());
    const QList<Entry> entries = page.document().entries();
    const auto [paths, sandbox, suite] =
        resultOfJob(&page, tr("Preparing the tests…"), [&](const Progress& /*progress*/) {
            // An unfinished board of the document is no reason to refuse.
            std::vector<Entry> own;
            std::ranges::copy_if(entries, std::back_inserter(own),
                                 [](const Entry& entry) { return checkAnswerable(entry.board).has_value(); });
            return std::tuple(solutionsIn({path}), checkSandbox(), suiteOf(defaultExercise(kind), own));
        });
    if (!suite || paths.isEmpty()) {
        page.report(tr("Nothing was tested."),
                    suite ? Diagnostic{toMessage(tr("the folder has no .py files and no executables"))}
                          : suite.error());
        return;
    }
    if (!sandbox
        && ask(&page, toSentence(sandbox.error()),
               tr("Without one, these programs can read, change and send your files. Run only those that you trust."),
               {tr("Do &Not Run"), tr("&Run Without a Sandbox")})
               != 1)
        return;

    QList<Solution> solutions;
    for (const QString& each : paths)
        solutions << Solution{each, {}, sandbox.has_value()};
    m_folder = folder;
    setWindowTitle(QStringList{tr("Solutions for the maze"), tr("Solutions for the rook"),
                               tr("Solutions for the sudoku")}
                       .at(static_cast<int>(kind)));
    show();
    m_table->rows().setFocus();
    m_table->start(std::move(solutions), *suite, folder);
    mainWindow().resizeDocks({this}, {std::min(sizeHint().height(), mainWindow().height() / 3)},
                             Qt::Vertical);
}

Review* VerdictDock::watcherOf(const Solution& solution) const
{
    Review* review = m_workspace.page().tutor().review();
    return review && review->isWatching() && review->solution()->path == solution.path ? review : nullptr;
}

void VerdictDock::open(const Report& report)
{
    const bool hadFocus = m_table->rows().hasFocus();
    const bool wasWatched = watcherOf(report.solution) != nullptr;
    const QPointer<DocumentPage> earlier = std::exchange(m_counterexample, nullptr);
    if (report.counterexample)
        m_counterexample = &m_workspace.addBoard(
            *report.counterexample, tr("Counterexample: %1").arg(QFileInfo(report.solution.path).fileName()));
    if (earlier && m_workspace.indexOf(earlier) >= 0 && !earlier->document().isModified()
        && earlier->document().file().path.isEmpty())
        m_workspace.remove(*earlier);
    Review& review = m_workspace.page().tutor().startReview();
    review.attach(report.solution,
                  report.verdict == Verdict::Passed ? std::nullopt : std::optional(report.result));
    review.setWatching(wasWatched);
    if (report.verdict == Verdict::Passed)
        review.showPass(report.total);
    connect(&review, &Review::solutionSaved, m_table, &VerdictTable::retest, Qt::UniqueConnection);
    // So that the arrow keys and Enter go on down the class.
    if (hadFocus)
        m_table->rows().setFocus();
}

void VerdictDock::exportCsv()
{
    const std::optional<QString> path = askPathToWrite(&m_workspace, tr("Export the Verdicts"),
                                                       QDir(m_folder).filePath(tr("verdicts") + ".csv"));
    if (!path)
        return;
    const QFileInfo file(*path);
    if (const Status written = writeFile(file.filePath(), m_table->csv().toStdString()))
        Q_EMIT m_workspace.announced(tr("Exported %1.").arg(file.fileName()));
    else
        m_workspace.page().report(tr("%1 was not exported.").arg(file.fileName()), written.error());
}

} // namespace gridwright
