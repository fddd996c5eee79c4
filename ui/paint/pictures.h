#pragma once

#include "core/board.h"
#include "ui/paint/pages.h"
#include "ui/paint/scene.h"

#include <QImage>

#include <memory>

// Boards as pictures and pages, by the screen's painter. All of it is safe on a worker thread.
namespace gridwright {

enum class PictureType { Png, Svg, Pdf };

/// Above this many cells a side, an image's cells are too small for a maze's codes.
inline constexpr int longestImageWithCodes = 120;

std::optional<PictureType> pictureTypeOf(std::string_view extension);

/// All that decides how boards are pictured.
struct PictureOptions {
    static constexpr int leastCellSize = 2;
    static constexpr int mostCellSize = 512;

    Overlays overlays{};
    Look look{Look::Style::Grid};
    std::shared_ptr<const Annotations> notes{};
    /// On pages, the boards are followed by the same boards with their routes.
    bool addsSolutions = false;
    std::shared_ptr<const RobotView> robot{};
    std::shared_ptr<const Maze> comparedWith{};

    /// Returns the options for a picture that shows the route.
    PictureOptions solved() const;
};

Result<QImage> renderImage(const Entry& entry, const PictureOptions& options);
/// Shows a picture within this size. One that is for paper is shown on its page.
Result<QImage> renderPreview(const Entry& entry, const PictureOptions& options, bool isOnPage, QSize size);
/// The size that a PNG would have.
QSize imageSizeOf(const Entry& entry, const PictureOptions& options);
/// Returns a larger picture that has plain text under the given one.
QImage withWordsBelow(const QImage& picture, const QString& words);
/// Returns the bytes of a file. A PDF has a page for each board, and the other types show the first.
Result<std::string> renderFile(Entries entries, PictureType type, const PictureOptions& options,
                               const Progress& progress = {});

/// Fails if there are too many pages, or too many cells on them.
Status checkPages(Entries entries, std::size_t mostPages);
/// A page for each board, in black on white unless the look has colours. The entries must outlive the pages.
Pages pagesOfBoards(Entries entries, const PictureOptions& options, const Paper& paper = {});

} // namespace gridwright
