#include "ui/homework/program_tabs.h"

#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/homework/review.h"

#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextBlock>

namespace gridwright {
namespace {

QString withLineNumbers(const QString& source)
{
    QStringList lines = source.split('\n');
    const auto width = static_cast<int>(QString::number(lines.size()).size());
    for (int number = 0; QString & line : lines)
        line = QString("%1  ").arg(++number, width) + line.replace('\t', "    ");
    return lines.join('\n');
}

void showText(QPlainTextEdit& view, const QString& text)
{
    if (view.toPlainText() != text)
        view.setPlainText(text);
}

} // namespace

ProgramTabs::ProgramTabs(QWidget* findings)
    : m_code(addText("code", tr("Code"))),
      m_printed(addText("printed", tr("Output"))),
      m_input(addText("input", tr("Input")))
{
    insertTab(0, findings, tr("Result"));
    setCurrentIndex(0);
    setDocumentMode(true);
    m_printed->setPlaceholderText(tr("The program printed nothing."));
}

QPlainTextEdit* ProgramTabs::addText(const QString& name, const QString& title)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(fixedFont());
    view->setMinimumHeight(36);
    addTab(view, title);
    return view;
}

void ProgramTabs::follow(const Review& review)
{
    const std::optional<Solution>& solution = review.solution();
    const RunResult run = review.run() ? *review.run() : RunResult();
    tabBar()->setVisible(solution.has_value());
    // Tab would otherwise try the hidden bar, and go no further.
    setFocusPolicy(solution ? Qt::TabFocus : Qt::NoFocus);
    showText(*m_code,
             solution && isSourceName(solution->main) ? withLineNumbers(solution->mainSource()) : QString());
    showText(*m_printed, run.printed);
    showText(*m_input, run.input);
    setTabText(indexOf(m_code), run.line > 0 ? tr("Line %1").arg(run.line) : tr("Code"));

    const QTextBlock block = m_code->document()->findBlockByNumber(run.line - 1);
    QTextEdit::ExtraSelection failing{QTextCursor(block), {}};
    QColor tint = review.tab().preferences().theme().trouble;
    tint.setAlpha(70);
    failing.format.setBackground(tint);
    failing.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_code->setExtraSelections(block.isValid() ? QList{failing} : QList<QTextEdit::ExtraSelection>());
    if (block.isValid()) {
        m_code->setTextCursor(failing.cursor);
        m_code->centerCursor();
    }
}

} // namespace gridwright
