// The scene under the lens, by day and by night.
#pragma once

#include "render/frame.hpp"

namespace lab {

enum class Hour { Day, Night };

class Village {
public:
    Village();

    static Color sky_color(Hour hour);
    static Light light(Hour hour);
    std::vector<Draw> at(Hour hour, float time) const;

private:
    Mesh buildings_, island_, sails_, windows_, clouds_, stars_;
    Mesh shadows_[2];
};

}  // namespace lab
