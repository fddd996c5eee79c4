#pragma once

#include "core/answer.h"
#include "core/exercise/graph_listing.h"
#include "core/formats/format.h"
#include "core/support/messages.h"
#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

#include <QObject>

namespace gridwright {

/// The choices that all tabs share. All but the tools and the teaching switches are kept between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class ThemeChoice { System, Light, Dark };

    enum class MazeView { Unchosen, CodesAndGraph, WallsAndRoute };

    struct PanelSizes {
        int sideWidth = 310;
        /// The text panel's share of the side's height, in thousandths.
        int textShare = 370;

        friend bool operator==(PanelSizes, PanelSizes) = default;
    };

    struct Values {
        ThemeChoice themeChoice = ThemeChoice::System;
        Language language = Language::System;
        /// The view that was chosen last, in which files open.
        MazeView mazeView = MazeView::Unchosen;
        /// The view of walls and route has its own switch for the route, which is on at first.
        bool showsSolution = true;
        bool showsSide = true;
        bool isPresenting = false;
        bool hidesAnswers = false;
        Overlays overlays{.codes = true, .minimap = true, .peers = true};
        /// Each kind has its own switch, because a maze's graph is often off and conflicts seldom are.
        std::array<bool, allKinds.size()> showsAnswer{true, true, true};
        const Format* textFormat = &stringsFormat();
        GraphForm graphForm = GraphForm::EdgeNames;
        PanelSizes panels{};
        /// Holds the index of the chosen tool for each kind.
        std::array<int, allKinds.size()> tools{};

        AnswerStyle answerStyle() const
        {
            return graphForm == GraphForm::EdgeTuples ? AnswerStyle::Python : AnswerStyle::Names;
        }
        /// A format for one kind of board gives way to strings for the other boards.
        const Format& textFormatFor(const Board& board) const
        {
            return textFormat->holds(board) ? *textFormat : stringsFormat();
        }

        friend bool operator==(const Values&, const Values&) = default;
    };

    explicit Preferences(QObject* parent = nullptr);

    const Values& values() const { return m_values; }
    void change(const std::function<void(Values&)>& edit);
    const Theme& theme() const;

Q_SIGNALS:
    void changed();

private:
    Values m_values;
};

/// The formats that the text panel can show.
std::vector<const Format*> panelFormats();

} // namespace gridwright
