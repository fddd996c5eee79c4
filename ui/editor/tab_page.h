#pragma once

#include "ui/editor/model/shared_highlight.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/notice.h"

class QSplitter;

namespace gridwright {

class BoardList;
class DocumentPanel;
class GridView;
class SidePanel;
class TextPanel;

/// Shows one tab: its board, its list of boards, its side panel and a banner for what needs attention.
class TabPage : public QWidget {
    Q_OBJECT

public:
    TabPage(TabModel& tab, const QList<QAction*>& paletteActions);
    ~TabPage() override;

    TabModel& tab() const { return m_tab; }
    Document& document() const { return m_tab.document(); }
    GridView& view() const { return *m_view; }
    TextPanel& textPanel() const;
    BoardList& boardList() const { return *m_boardList; }
    Notice& banner() const { return *m_banner; }
    /// It is null unless a feature has given the page one.
    DocumentPanel* documentPanel() const;
    void setDocumentPanel(DocumentPanel* panel);

    void widenSide(int pixels);
    /// Gives the keyboard to the activity's panel if that takes it, and else to the board.
    void focusMainPart();

    /// Continues the running command in the background. The result is dropped if this page is gone by then.
    void run(const QString& label, auto work, auto receive)
    {
        m_tab.commands().run(this, label, std::move(work), std::move(receive));
    }
    /// Makes a banner's button that runs a command when its turn comes.
    Notice::Choice choice(const QString& text, const std::function<void()>& command);
    void announce(const QString& text) const { Q_EMIT m_tab.announced(text); }
    /// Shows a failure above the board, after a sentence on what failed. Being cancelled is no failure.
    void report(const QString& what, const Diagnostic& error, const QList<Notice::Choice>& choices = {});
    /// Takes the last failure's banner away, because the user has gone on to something else.
    void withdrawReport();
    /// Points at the fault in the current board's text, with a banner that goes once the text is mended.
    void reportDraft(const QString& text, const QList<Notice::Choice>& choices = {});

Q_SIGNALS:
    void reported();

private:
    void layOut(const QList<QAction*>& paletteActions);
    void followTab();
    void followActivity();
    void setSideWidth(int pixels);
    void rememberSideWidth();

    TabModel& m_tab;
    SharedHighlight m_highlight;
    Notice* m_banner;
    QString m_report;
    QString m_draftReport;
    GridView* m_view;
    BoardList* m_boardList;
    SidePanel* m_side;
    QSplitter* m_splitter;
    /// The side's needed share and the user's width for it, as they were when it was last sized.
    std::pair<int, int> m_sizedFor;
};

} // namespace gridwright
