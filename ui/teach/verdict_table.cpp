#include "ui/teach/verdict_table.h"

#include "ui/paint/icons.h"
#include "ui/run/reports.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace gridwright {

VerdictTable::VerdictTable(QWidget* parent)
    : QWidget(parent),
      m_summary(new QLabel),
      m_progress(new QProgressBar),
      m_function(new QLineEdit),
      m_button(new QPushButton),
      m_export(new QPushButton(tr("Export CSV…"))),
      m_rows(new QTreeWidget)
{
    m_summary->setObjectName("verdictSummary");
    m_function->setPlaceholderText(tr("Function to call"));
    m_function->setToolTip(tr("Needed only if the wrong one of a Python file's functions is called"));
    m_function->setAccessibleName(m_function->placeholderText());
    m_function->setFixedWidth(fontMetrics().horizontalAdvance(m_function->placeholderText()) + 24);
    m_progress->setMaximumWidth(200);
    m_rows->setHeaderLabels({tr("Solution"), tr("Verdict"), tr("Boards passed"), tr("Reason")});
    m_rows->setAccessibleName(tr("Verdicts"));
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_rows->setMinimumHeight(3 * fontMetrics().height());
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(3, QHeaderView::Stretch);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_function, m_button, m_export})
        bar->addWidget(part);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 10, 4);
    layout->addLayout(bar);
    layout->addWidget(m_rows);

    const auto choose = [this](const QModelIndex& index) {
        if (m_reports.contains(index.row()))
            Q_EMIT reportChosen(m_reports[index.row()]);
    };
    connect(m_rows, &QAbstractItemView::clicked, this, choose);
    connect(m_rows, &QAbstractItemView::activated, this, choose);
    connect(m_export, &QPushButton::clicked, this, &VerdictTable::exportRequested);
    connect(m_function, &QLineEdit::returnPressed, this, &VerdictTable::run);
    connect(m_button, &QPushButton::clicked, this, [this] {
        m_worker.stop();
        m_progress->isHidden() ? run() : showProgress(false);
    });
}

void VerdictTable::start(QList<Solution> solutions, TestSuite suite, const QString& folder)
{
    m_solutions = std::move(solutions);
    m_suite = std::move(suite);
    m_folder = folder;
    m_function->clear();
    run();
}

QWidget& VerdictTable::rows() const
{
    return *m_rows;
}

QByteArray VerdictTable::csv() const
{
    return csvOf(m_reports.values(), m_folder);
}

void VerdictTable::run()
{
    m_reports.clear();
    m_rows->clear();
    for (Solution& solution : m_solutions) {
        solution.function = m_function->text().trimmed();
        m_rows->addTopLevelItem(
            new QTreeWidgetItem(QStringList{QDir(m_folder).relativeFilePath(solution.path)}));
    }
    m_opensReport = m_solutions.size() == 1;
    testUntested();
}

void VerdictTable::retest(const QString& path)
{
    const auto found = std::ranges::find(m_solutions, path, &Solution::path);
    if (found == m_solutions.end())
        return;
    const int row = static_cast<int>(found - m_solutions.begin());
    m_reports.remove(row);
    m_rows->topLevelItem(row)->setIcon(1, {});
    for (int column = 1; column < m_rows->columnCount(); ++column)
        m_rows->topLevelItem(row)->setText(column, {});
    m_opensReport = false;
    testUntested();
}

void VerdictTable::testUntested()
{
    QList<int> rows;
    QList<Solution> solutions;
    for (int row = 0; row < m_solutions.size(); ++row) {
        if (!m_reports.contains(row)) {
            rows << row;
            solutions << m_solutions[row];
        }
    }
    showProgress(true);
    m_worker.start([this, rows, solutions, suite = m_suite, number = ++m_run](const Progress& progress) {
        const auto done = [&](int index, const Report& report) {
            QMetaObject::invokeMethod(&m_worker, [this, number, row = rows[index], report] {
                if (number == m_run)
                    take(row, report);
            });
        };
        gradeAll(solutions, suite, done, progress);
        return [this] { showProgress(false); };
    });
}

void VerdictTable::take(int index, const Report& report)
{
    m_reports[index] = report;
    QTreeWidgetItem* row = m_rows->topLevelItem(index);
    row->setIcon(1, themedIcon(report.verdict == Verdict::Passed ? "passed" : "warning"));
    row->setText(1, titleOf(report.verdict));
    row->setText(2, tr("%1 of %2").arg(report.passed).arg(report.total));
    row->setText(3, reasonOf(report).section('\n', -1).left(300));
    showProgress(!m_progress->isHidden());
    if (m_opensReport)
        Q_EMIT reportChosen(report);
    else if (report.verdict == Verdict::Passed)
        Q_EMIT passed(report);
}

void VerdictTable::showProgress(bool isRunning)
{
    const auto passed = std::ranges::count(m_reports, Verdict::Passed, &Report::verdict);
    m_summary->setText(
        tr("Tested: %1 of %2. Passed: %3.").arg(m_reports.size()).arg(m_solutions.size()).arg(passed));
    m_progress->setRange(0, m_solutions.size() > 1 ? static_cast<int>(m_solutions.size()) : 0);
    m_progress->setValue(static_cast<int>(m_reports.size()));
    m_progress->setVisible(isRunning);
    m_function->setHidden(isRunning);
    m_button->setText(isRunning ? tr("Cancel") : tr("Test Again"));
    m_export->setEnabled(!isRunning && !m_reports.isEmpty());
}

} // namespace gridwright
