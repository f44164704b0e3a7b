// A pass, or the whole frame, as code in the reader's API.
#pragma once

#include "app/figure.hpp"
#include "dialects/print.hpp"

namespace lab {

class PassCode {
public:
    // Of the pass that the figure has stopped at. Without one, it is the whole frame as GL calls.
    void show(Figure& figure);

private:
    dialects::Dialect dialect_ = dialects::Dialect::Gl;
    bool whole_frame_ = false;
    dialects::Printed printed_;
    unsigned printed_revision_ = 0;
};

}  // namespace lab
