#pragma once

#include "ui/model/document.h"
#include "ui/model/shared_highlight.h"
#include "ui/panels/notice.h"

class QSplitter;
class QStackedLayout;

namespace gridwright {

class BoardList;
class GridView;
class Preferences;
class SidePanel;
class TextPanel;
class Tutor;
class BoardEditor;

/// One tab: a document and its three views.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(std::unique_ptr<Document> document, Preferences& preferences,
                 const QList<QAction*>& paletteActions);
    ~DocumentPage() override;

    Document& document() const { return *m_document; }
    const Preferences& preferences() const { return m_preferences; }
    /// In practice these two are the attempt's, and not the document's.
    BoardEditor& editor() const;
    GridView& view() const { return m_attemptView ? *m_attemptView : *m_view; }
    Tutor& tutor() const { return *m_tutor; }
    /// The page is of no use afterwards, except to be deleted.
    std::unique_ptr<Document> takeDocument() { return std::move(m_document); }
    TextPanel& textPanel() const;
    BoardList& boardList() const { return *m_boardList; }
    Notice& banner() const { return *m_banner; }
    void widenSide(int pixels);

    /// Shows a failure above the board, after a sentence on what failed. Being cancelled is no failure.
    void report(const QString& what, const Diagnostic& error, const QList<Notice::Choice>& choices = {});

    /// The user has gone on to something else, which a failure's banner should not outlast.
    void withdrawReport();

    /// Points at the fault in the current board's text, with a banner that goes once the text is mended.
    void reportDraft(const QString& text);

Q_SIGNALS:
    /// A short-lived line for the status bar.
    void announced(const QString& text);
    /// The board, the history, the name or the way of teaching has changed.
    void stateChanged();
    /// The hint, the zoom or the state has changed.
    void viewChanged();
    void copyTextRequested();
    void copyAnswerRequested();
    void pasteRequested();
    void copyFindingsRequested();

private:
    void layOut(const QList<QAction*>& paletteActions);
    void takeDownAttempt();
    void followTutor();
    void arrange();
    void setSideWidth(int pixels);
    void rememberSideWidth();
    std::unique_ptr<Document> m_document;
    Preferences& m_preferences;
    std::unique_ptr<BoardEditor> m_editor;
    std::unique_ptr<Tutor> m_tutor;
    SharedHighlight m_highlight;
    Notice* m_banner;
    QString m_report;
    QString m_draftReport;
    GridView* m_view;
    BoardList* m_boardList;
    QStackedLayout* m_views;
    SidePanel* m_side;
    QSplitter* m_splitter;
    GridView* m_attemptView = nullptr;
    /// The side's needed share and the user's width for it, as they were when it was last sized.
    std::pair<int, int> m_sizedFor;
};

} // namespace gridwright
