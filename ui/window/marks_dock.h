#pragma once

#include <QDockWidget>
#include <QPointer>

namespace gridwright {

class DocumentPage;
class MarksTable;
struct Report;
class Workspace;

/// The verdicts under the tabs. It asks what to test and whether it may, and opens counterexamples.
class MarksDock : public QDockWidget {
    Q_OBJECT

public:
    /// The window's one, made when it is first needed.
    static MarksDock& of(Workspace& workspace);

    /// Both test for the current board's kind, and on its document's boards too.
    void testProgram();
    void markFolder();

private:
    explicit MarksDock(Workspace& workspace);

    void test(const QString& path, const QString& folder);
    void open(const Report& report);
    void exportCsv();

    Workspace& m_workspace;
    MarksTable* m_table;
    QString m_folder;
    QPointer<DocumentPage> m_counterexample;
};

} // namespace gridwright
