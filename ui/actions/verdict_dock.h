#pragma once

#include <QDockWidget>
#include <QPointer>

class QMainWindow;

namespace gridwright {

class DocumentPage;
class VerdictTable;
struct Report;
class Review;
struct Solution;
class Workspace;

/// The verdicts under the tabs. It asks what to test and whether it may, and opens counterexamples.
class VerdictDock : public QDockWidget {
    Q_OBJECT

public:
    /// The window's one, made when it is first needed.
    static VerdictDock& of(Workspace& workspace);

    /// Both test for the current board's kind, and on its document's boards too.
    void testProgram();
    void testFolder();
    void testAgain();
    void exportCsv();

private:
    explicit VerdictDock(Workspace& workspace);

    QMainWindow& mainWindow() const;
    QString forExercise(const QString& title) const;
    void test(const QString& path, const QString& folder);
    Review* watcherOf(const Solution& solution) const;
    void open(const Report& report);

    Workspace& m_workspace;
    VerdictTable* m_table;
    QString m_folder;
    QPointer<DocumentPage> m_counterexample;
};

} // namespace gridwright
