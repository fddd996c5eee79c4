#pragma once

#include "ui/run/grader.h"
#include "ui/support/worker.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace gridwright {

/// Tests solutions in the background, and lists their verdicts as they come.
class VerdictTable : public QWidget {
    Q_OBJECT

public:
    explicit VerdictTable(QWidget* parent = nullptr);

    /// Names are shown as from `folder`.
    void start(QList<Solution> solutions, TestSuite suite, const QString& folder);
    /// Tests all the solutions anew.
    void run();
    /// Brings the row of a file that has changed up to date.
    void retest(const QString& path);
    QWidget& rows() const;
    QByteArray csv() const;

Q_SIGNALS:
    void reportChosen(const gridwright::Report& report);
    void passed(const gridwright::Report& report);
    void exportRequested();

private:
    void testUntested();
    void take(int index, const Report& report);
    void showProgress(bool isRunning);

    QList<Solution> m_solutions;
    TestSuite m_suite;
    QString m_folder;
    QMap<int, Report> m_reports;
    /// Tells the reports of this run from late ones of the run before.
    int m_run = 0;
    /// A lone solution's report opens by itself, but not over the board that it is being mended on.
    bool m_opensReport = false;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QLineEdit* m_function;
    QPushButton* m_button;
    QPushButton* m_export;
    QTreeWidget* m_rows;
    Worker m_worker;
};

} // namespace gridwright
