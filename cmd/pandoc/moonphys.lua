-- A pandoc filter. It turns each fenced `moonphys` block into a replay, or where nothing can play,
-- into a still. docs/documents.md describes it.

---@class Request
---@field flags string[] for a replay or a still
---@field at string the still's moment
---@field caption string?
---@field width string?
---@field height string?

local IS_WINDOWS = package.config:sub(1, 1) == "\\"

-- The flags that a block may give. The rest choose where output goes, or what it is.
local FLAGS = { at = true, duration = true, fps = true, frames = true, set = true, sweep = true }
local OWN_ATTRIBUTES = { caption = true, width = true, height = true }

local SLIDES = { revealjs = true, slidy = true, slideous = true, s5 = true, dzslides = true }
local STILL_FORMATS = {
  latex = "pdf",
  beamer = "pdf",
  context = "pdf",
  ms = "pdf",
  docx = "png",
  odt = "png",
  pptx = "png",
  rtf = "png",
}
local MEDIA_TYPES = { pdf = "application/pdf", png = "image/png", svg = "image/svg+xml" }

-- Pixels for what a replay has beside its picture.
local CONTROLS_HEIGHT, HEADING_HEIGHT, SLIDER_HEIGHT = 72, 64, 44
local SLIDE_HEIGHT = "480px"

local STATUS_FAILED = 3

---@return string
local function find_command()
  local named = os.getenv("MOONPHYS_RENDER")
  if named and named:find("[/\\]") then
    return pandoc.path.join({ pandoc.system.get_working_directory(), named })
  end
  return named or (IS_WINDOWS and "moonphys-render.cmd" or "moonphys-render")
end

-- As a shell would, less its escapes and expansions.
---@param text string
---@return string[]
local function split_words(text)
  local words = {}
  local hidden = text:gsub("([\"'])(.-)%1", function(_, quoted)
    return (quoted:gsub("%s", "\0"))
  end)
  for word in hidden:gmatch("%S+") do
    words[#words + 1] = word:gsub("\0", " ")
  end
  return words
end

---@param request Request
---@param name string
---@param value string?
local function add_flag(request, name, value)
  if not FLAGS[name] then
    error(
      (
        "it cannot take '%s'; a block takes caption, width, height, flags, at, duration, "
        .. "fps, frames, set and sweep"
      ):format(name),
      0
    )
  elseif not value then
    error(("--%s needs a value"):format(name), 0)
  elseif name == "at" then
    request.at = value
  else
    table.insert(request.flags, ("--%s=%s"):format(name, value))
  end
end

---@param request Request
---@param words string[]
local function add_flags(request, words)
  while #words > 0 do
    local word = table.remove(words, 1)
    local name, value = word:match("^%-%-([^=]+)=(.*)")
    if word == "-q" or word == "--quiet" then
      table.insert(request.flags, word)
    else
      add_flag(request, name or word:match("^%-%-(.+)") or word, value or table.remove(words, 1))
    end
  end
end

---@param block table
---@return Request
local function read_request(block)
  local request = { flags = {}, at = "end" }
  for name, value in pairs(block.attributes) do
    if name == "flags" then
      add_flags(request, split_words(value))
    elseif OWN_ATTRIBUTES[name] then
      request[name] = value
    else
      add_flag(request, name, value)
    end
  end
  return request
end

-- The scene is run from a file called `name`, so that each message says which block it is about.
---@param name string
---@param text string
---@param flags string[]
---@return boolean succeeded
---@return string|table output_or_failure
local function run(name, text, flags)
  local command = find_command()
  local succeeded, result
  pandoc.system.with_temporary_directory("moonphys", function(folder)
    pandoc.system.with_working_directory(folder, function()
      assert(assert(io.open(name, "wb")):write(text, "\n")):close()
      succeeded, result = pcall(pandoc.pipe, command, { name, table.unpack(flags) }, "")
    end)
  end)
  return succeeded, result
end

---@param succeeded boolean
---@param result string|table
---@return string
local function output_of(succeeded, result)
  if succeeded then
    return result --[[@as string]]
  elseif type(result) == "table" and result.error_code then
    error("see the messages above, whose line 1 is the first inside the block", 0)
  end
  error(
    ("%s could not be started; put it on the PATH, or its path in MOONPHYS_RENDER"):format(
      find_command()
    ),
    0
  )
end

---@param text string
---@return string
local function escape(text)
  return (
    text:gsub('[&"<>]', { ["&"] = "&amp;", ['"'] = "&quot;", ["<"] = "&lt;", [">"] = "&gt;" })
  )
end

---@param length string?
---@return string?
local function css_length(length)
  return length and (tonumber(length) and length .. "px" or length)
end

-- In a frame, so that the replay's styles and the document's keep apart.
---@param page string
---@param request Request
---@param title string
---@return table
local function frame_of(page, request, title)
  local width, height = page:match("%-%-mp%-width:(%d+);%-%-mp%-height:(%d+)")
  local _, sliders = (page:match('class="mp%-sliders".-</div>') or ""):gsub("<label", "")
  local extra = CONTROLS_HEIGHT
    + SLIDER_HEIGHT * sliders
    + (page:find("<figcaption", 1, true) and HEADING_HEIGHT or 0)
  local given_height = css_length(request.height) or (SLIDES[FORMAT] and SLIDE_HEIGHT)
  local room = given_height and "height:" .. given_height
    or ("padding-top:calc(%.2f%% + %dpx)"):format(100 * height / width, extra)
  local outer = ("width:%s;max-width:100%%;margin:auto"):format(
    css_length(request.width) or width .. "px"
  )
  return pandoc.RawBlock(
    "html",
    table.concat({
      ('<div style="%s"><div style="position:relative;%s">'):format(escape(outer), escape(room)),
      '<iframe sandbox="allow-scripts" allow="fullscreen *" style="position:absolute;top:0;left:0;',
      'width:100%;height:100%;max-width:none;max-height:none;margin:0;border:0" ',
      ('title="%s" srcdoc="%s"></iframe></div></div>'):format(escape(title), escape(page)),
    })
  )
end

-- The WebAssembly build writes no pdf or png, and pandoc can convert an svg itself.
---@param name string
---@param text string
---@param request Request
---@return string path in the media bag
local function make_still(name, text, request)
  local format = STILL_FORMATS[FORMAT] or "svg"
  local function draw()
    return run(
      name,
      text,
      { "--format=" .. format, "--at=" .. request.at, table.unpack(request.flags) }
    )
  end
  local succeeded, result = draw()
  if not succeeded and format ~= "svg" and result.error_code == STATUS_FAILED then
    io.stderr:write(name, ": note: trying svg instead\n")
    format = "svg"
    succeeded, result = draw()
  end
  local picture = output_of(succeeded, result)
  local path = ("moonphys-%s.%s"):format(pandoc.utils.sha1(picture), format)
  pandoc.mediabag.insert(path, MEDIA_TYPES[format], picture)
  return path
end

-- Some programs print a pdf from html.
---@return boolean
local function can_play()
  local is_printed = (PANDOC_STATE.output_file or ""):lower():match("%.pdf$")
  return (FORMAT:match("html") or SLIDES[FORMAT]) and not is_printed
end

---@param block table
---@param name string
---@return table
local function figure_of(block, name)
  local request = read_request(block)
  local caption = pandoc.utils.blocks_to_inlines(pandoc.read(request.caption or "").blocks)
  local id = pandoc.Attr(block.identifier)
  local content
  if can_play() then
    local title = request.caption and pandoc.utils.stringify(caption) or "A physics simulation"
    content = frame_of(output_of(run(name, block.text, request.flags)), request, title)
  else
    local size = { width = request.width, height = request.height }
    local image = pandoc.Image(caption, make_still(name, block.text, request), "", size)
    content = pandoc.Plain({ image })
    if #caption > 0 and not pandoc.Figure then
      -- How pandoc 2 marks a figure.
      image.title, image.identifier = "fig:", block.identifier
      return pandoc.Para({ image })
    end
  end
  if #caption == 0 then
    return pandoc.Div({ content }, id)
  elseif pandoc.Figure then
    return pandoc.Figure({ content }, { long = { pandoc.Plain(caption) } }, id)
  end
  local function html(markup)
    return pandoc.RawBlock("html", markup)
  end
  return pandoc.Div({
    html("<figure>"),
    content,
    html("<figcaption>"),
    pandoc.Plain(caption),
    html("</figcaption></figure>"),
  }, id)
end

local block_count = 0

---@param block table
---@return table?
local function convert(block)
  if not block.classes:includes("moonphys") then
    return nil
  end
  block_count = block_count + 1
  local label = block.identifier ~= "" and "-" .. block.identifier:gsub("[^%w_-]", "-") or ""
  local name = ("block-%d%s"):format(block_count, label:sub(1, 100))
  local succeeded, figure = pcall(figure_of, block, name)
  if not succeeded then
    local known_as = block.identifier ~= "" and "#" .. block.identifier
      or block.attributes.caption
      or block.text:match("[^\n]*")
    io.stderr:write(("moonphys block %d (%s): error: %s\n"):format(block_count, known_as, figure))
    -- Quarto replaces `error` with a function that returns.
    os.exit(1)
  end
  return figure
end

return { { CodeBlock = convert } }
