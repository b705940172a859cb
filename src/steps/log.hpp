#pragma once

#include "steps/recording.hpp"

namespace puri::steps {

// What a watched program writes to the file PURI_STEPS_LOG, as it goes. First comes the plan of its source, whose rows
// of each kind are numbered from 0:
//
//     variable FIRST LAST NAME             in scope from the site FIRST to LAST. A global's LAST is -1
//     site LINE PARENT KIND FUNCTION       a Site. PARENT is -1 for none
//     access SITE VARIABLE MODE PART...    MODE is read, write or both. A PART is a member, or # for a key
//
// And then what happens:
//
//     at SITE                              a statement begins
//     key ACCESS PLACE VALUE               the PART at that place, for this time
//     new VARIABLE FRONT BACK TEXT         it begins a life. TEXT replaces all but the FRONT and the BACK bytes of the
//                                          value that was last written for it, in the notation of value.hpp
//     set VARIABLE FRONT BACK TEXT         it has changed
//     drop VARIABLE                        its life ends
//     back VARIABLE FRONT BACK TEXT        an outer call's life of it is the latest again
//     call, result VALUE, return           and `unwind` for a call that an exception ends
//     wrote BYTES                          all that it has printed so far
//     thread NUMBER                        another thread goes on
//     cut                                  it has made PURI_MOST_STEPS steps, and ends here

/// `printed` is all that the program wrote, and `has_crashed` whether it ended badly. The program may have damaged the
/// log, which is then read as far as it makes sense.
Recording read_log(std::string_view log, std::string_view printed, bool has_crashed);

} // namespace puri::steps
