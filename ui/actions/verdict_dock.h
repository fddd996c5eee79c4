#pragma once

#include <QDockWidget>
#include <QPointer>

class QMainWindow;

namespace gridwright {

class DocumentPage;
class VerdictTable;
struct Report;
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

private:
    explicit VerdictDock(Workspace& workspace);

    QMainWindow& mainWindow() const;
    void test(const QString& path, const QString& folder);
    void open(const Report& report);
    void exportCsv();

    Workspace& m_workspace;
    VerdictTable* m_table;
    QString m_folder;
    QPointer<DocumentPage> m_counterexample;
};

} // namespace gridwright
