#pragma once

#include "ui/workspace/document_page.h"

#include <QTabWidget>

namespace gridwright {

/// The tabs. Once it has a page it always has one, so that every action has a document to work on.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    explicit Workspace(Preferences& preferences, QWidget* parent = nullptr);

    Preferences& preferences() const { return m_preferences; }
    /// Must be called before the first page is added.
    void setPaletteActions(const QList<QAction*>& actions) { m_paletteActions = actions; }

    DocumentPage& page() const;
    QList<DocumentPage*> pages() const;

    /// Takes the place of the opening example, if that is all there is and has not been touched.
    DocumentPage& add(std::unique_ptr<Document> document);
    DocumentPage& addBoard(Board board, const QString& name = {});
    void addOpeningExample();
    /// Asks nothing.
    void remove(DocumentPage& page);
    /// For a workspace that is about to be deleted, and must be before the documents are.
    std::vector<std::unique_ptr<Document>> takeDocuments();

Q_SIGNALS:
    void pageAdded(gridwright::DocumentPage& page);
    /// Another page is current, or the current one's board, history or name has changed.
    void stateChanged();
    /// The current page's hint or zoom has changed.
    void viewChanged();
    void announced(const QString& text);

private:
    void label(DocumentPage& page);

    Preferences& m_preferences;
    QList<QAction*> m_paletteActions;
    const DocumentPage* m_openingExample = nullptr;
    int m_untitledCount = 0;
};

} // namespace gridwright
